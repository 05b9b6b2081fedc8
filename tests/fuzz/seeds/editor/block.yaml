version: 1
defaults: {namespace: A::B}
operations:
  a: {} # note
  b: &base
    enabled: false # why
    reason: 'it''s'
    description: >-
      folded
      text
  c: *base
  d:
    <<: *base
    displayName: "D \u00e9"
  e: ~
