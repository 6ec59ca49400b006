# Lets each member set its own minReadySeconds. Everything else stays as the built-in rule has it.
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: keep-min-ready-seconds}
spec:
  target: {group: apps.kruise.io, kind: CloneSet}
  retain: [{path: spec.minReadySeconds}]
