version: 2
waivers:
  - {pattern: ^fad, cause: do not have this operator, reason: Coming soon, expires: 2999-01-01}
