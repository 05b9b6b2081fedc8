version: 1
operations:
  blend.out:
    namespace: Demo::Mixing
    displayName: Blend "é"
    description: "Ends a comment */ and a \"string\"\\\nthen {{class}}."
  poke_: {}
