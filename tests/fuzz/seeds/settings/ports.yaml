version: 1
labels: {twice: Again}
types: {Device: String}
operations: {shine: {inputs: {self: It}, outputs: {output_0: Light}}}
