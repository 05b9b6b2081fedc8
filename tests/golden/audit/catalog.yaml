version: 1
operations: {same: {}, symbolic: {}, longer: {}, gone: {}, broken: {}, smae: {}}
