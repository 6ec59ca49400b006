apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: localqueues.kueue.x-k8s.io}
spec:
  target: {group: kueue.x-k8s.io, kind: LocalQueue, versions: [v1beta2]}
  health: {idle: "spec.stopPolicy in ['Hold', 'HoldAndDrain']", require: [Active]}
  status:
    sum:
    - pendingWorkloads
    - reservingWorkloads
    - admittedWorkloads
    - flavorsReservation[name=*].resources[name=*].total
    - flavorsUsage[name=*].resources[name=*].total
    # A share is a ratio, and can be the largest int64.
    max: [fairSharing.weightedShare]
    conditions: {}
    # Kueue v0.17 allows 16 flavors. Later releases allow 64, but one too many would lose the whole status.
    maxItems: {conditions: 16, flavorsReservation: 16, "flavorsReservation[name=*].resources": 16, flavorsUsage: 16, "flavorsUsage[name=*].resources": 16}
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: v1beta1.localqueues.kueue.x-k8s.io}
spec:
  target: {group: kueue.x-k8s.io, kind: LocalQueue, versions: [v1beta1]}
  health: {idle: "spec.stopPolicy in ['Hold', 'HoldAndDrain']", require: [Active]}
  # This version spells flavorsUsage in its own way.
  status:
    sum:
    - pendingWorkloads
    - reservingWorkloads
    - admittedWorkloads
    - flavorsReservation[name=*].resources[name=*].total
    - flavorUsage[name=*].resources[name=*].total
    max: [fairSharing.weightedShare]
    conditions: {}
    maxItems: {conditions: 16, flavorsReservation: 16, "flavorsReservation[name=*].resources": 16, flavorUsage: 16, "flavorUsage[name=*].resources": 16}
