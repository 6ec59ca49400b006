apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: clusterqueues.kueue.x-k8s.io}
spec:
  target: {group: kueue.x-k8s.io, kind: ClusterQueue, versions: [v1beta1, v1beta2]}
  health: {idle: "spec.stopPolicy in ['Hold', 'HoldAndDrain']", require: [Active]}
  status:
    sum:
    - pendingWorkloads
    - reservingWorkloads
    - admittedWorkloads
    - flavorsReservation[name=*].resources[name=*].total
    - flavorsReservation[name=*].resources[name=*].borrowed
    - flavorsUsage[name=*].resources[name=*].total
    - flavorsUsage[name=*].resources[name=*].borrowed
    # A share is a ratio, and can be the largest int64.
    max: [fairSharing.weightedShare]
    conditions: {}
    maxItems: {conditions: 16, flavorsReservation: 64, "flavorsReservation[name=*].resources": 64, flavorsUsage: 64, "flavorsUsage[name=*].resources": 64}
