- func: f.out(Tensor(a -> *) self, Tensor?[] all, SymInt[2] n=1, int[] d=[-2,-1], *, str s='a\'b', Tensor(b!) out) -> (Tensor(b!) x, int)
  variants: function, method
  tags: [core]
  autogen: g, h.out
  structured: True
- &a {func: "g(ScalarType? t=long, float e=1e-05, bool[3] m, Scalar k=True, int r=Mean) -> ()"}
- <<: *a
