version: 1
defaults: {namespace: Lights}
operations:
  shine: {displayName: Shine, description: Make it bright.}
  fade: {enabled: true, reason: Kept}
