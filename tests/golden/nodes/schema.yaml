- func: blend.out(Tensor self, Tensor? mask, SymInt[2] size=3, *, str mode='a"b', ScalarType? dtype=long, Tensor(a!) out) -> (Tensor(a!) out, Tensor[])
- func: poke_(Tensor(a!) self, Scalar by=0.5) -> ()
  variants: method
