apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: gameserversets.game.kruise.io}
spec:
  target: {group: game.kruise.io, kind: GameServerSet, versions: [v1alpha1]}
  replicas: spec.replicas
  template: spec.gameServerTemplate
  health: # Updates wait for players to leave, so old servers are not a fault.
    cel: status.availableReplicas >= spec.replicas
  # Servers are numbered in each cluster, and scaling down can write the numbers it retires into spec.
  retain: [{path: spec.reserveGameServerIds, unlessSet: true}]
  prune: ['metadata.annotations["game.kruise.io/reserve-ids"]']
  status:
    generation: observedGeneration
    sum: [replicas, currentReplicas, readyReplicas, availableReplicas, updatedReplicas, updatedReadyReplicas,
      maintainingReplicas, waitToBeDeletedReplicas, preDeleteReplicas]
    last: [labelSelector]
