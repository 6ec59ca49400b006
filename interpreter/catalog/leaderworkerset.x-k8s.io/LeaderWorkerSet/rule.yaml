apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: leaderworkersets.leaderworkerset.x-k8s.io}
spec:
  target: {group: leaderworkerset.x-k8s.io, kind: LeaderWorkerSet, versions: [v1]}
  # A replica is a whole group, so dividing never parts a leader from its workers.
  # The components give the largest pod, and the pods that a claim must cover.
  replicas: spec.replicas
  disable: [InterpretComponent]
  components:
  - {name: leader, when: has(spec.leaderWorkerTemplate.leaderTemplate), replicas: spec.replicas, template: spec.leaderWorkerTemplate.leaderTemplate}
  - name: worker
    replicas: spec.replicas
    # Without a template of its own, the leader is one more worker.
    podsPerReplica: {cel: "math.greatest(spec.leaderWorkerTemplate.size, 1) - (has(spec.leaderWorkerTemplate.leaderTemplate) ? 1 : 0)"}
    template: spec.leaderWorkerTemplate.workerTemplate
  health:
    # Groups below the partition stay at the old revision on purpose.
    cel: >-
      status.readyReplicas >= spec.replicas &&
      status.updatedReplicas >= spec.replicas - spec.rolloutStrategy.rollingUpdateConfiguration.partition
  # Kueue gates the pods, and never lets the set change queues.
  queue: {owns: ['metadata.labels["kueue.x-k8s.io/queue-name"]']}
  status:
    generation: observedGeneration
    sum: [replicas, readyReplicas, updatedReplicas]
    last: [hpaPodSelector]
    conditions: {any: [Progressing, UpdateInProgress]}
