version: 1
waivers:
  - {operation: fade, rule: operator-missing, reason: Coming soon, expires: 2999-01-01}
