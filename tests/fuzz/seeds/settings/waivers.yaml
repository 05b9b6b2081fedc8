version: 2
waivers:
  - {pattern: ^fa, cause: do not have, reason: Soon, expires: 2999-01-01}
  - operation: qr  # Gone
    rule: operator-missing
    reason: "Later"
