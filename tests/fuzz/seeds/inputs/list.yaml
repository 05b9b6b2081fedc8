supported: [relu]
more:
- op: add.out
- func: f(int a) -> ()
operations: {tanh: {enabled: true}}
