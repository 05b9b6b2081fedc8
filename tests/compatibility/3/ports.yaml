version: 1
labels: {twice: Again}
types: {Device: String}
operations: {shine: {outputs: {output_0: Light}}}
