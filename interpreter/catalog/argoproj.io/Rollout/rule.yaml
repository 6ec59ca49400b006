apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: rollouts.argoproj.io}
spec:
  target: {group: argoproj.io, kind: Rollout, versions: [v1alpha1]}
  replicas: spec.replicas
  template: spec.template
  health:
    idle: spec.paused
    # A canary can take hours. While it keeps every replica available it is on
    # course, and its deadline turns it Degraded if it sticks.
    cel: >-
      status.phase in ['Healthy', 'Paused'] ||
      status.phase == 'Progressing' && status.availableReplicas >= (has(spec.replicas) ? spec.replicas : 1)
  retain: # Set by pausing or restarting on a member. The hub resumes with an explicit false.
  - {path: spec.paused, unlessSet: true}
  - {path: spec.restartAt, unlessSet: true}
  dependencies:
  # Copied whole, so keep it at 0 replicas on the hub. What its pods refer to does
  # not follow: list that in the Rollout's dragoman.io/dependencies annotation.
  - {refs: spec.workloadRef}
  - {each: spec.strategy.blueGreen, kind: Service, names: [activeService, previewService]}
  - {each: spec.strategy.canary, kind: Service, names: [stableService, canaryService, pingPong.pingService, pingPong.pongService, trafficRouting.alb.rootService]}
  - {each: spec.strategy.canary.trafficRouting, kind: Ingress, names: [nginx.stableIngress, "nginx.stableIngresses[*]", alb.ingress, "alb.ingresses[*]"]}
  - {each: "spec.strategy.canary.analysis.templates[*]", <<: &analysis {when: "!item.clusterScope", apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate, names: [templateName]}}
  - {each: "spec.strategy.canary.steps[*].analysis.templates[*]", <<: *analysis}
  - {each: "spec.strategy.canary.steps[*].experiment.analyses[*]", <<: *analysis}
  - {each: "spec.strategy.blueGreen.prePromotionAnalysis.templates[*]", <<: *analysis}
  - {each: "spec.strategy.blueGreen.postPromotionAnalysis.templates[*]", <<: *analysis}
  status:
    generation: observedGeneration
    defaults: {observedGeneration: "0"} # A string in this API.
    sum: [replicas, readyReplicas, availableReplicas, updatedReplicas, HPAReplicas]
    min: [currentStepIndex, restartedAt]
    last: [selector, currentPodHash, currentStepHash, stableRS, blueGreen.activeSelector, blueGreen.previewSelector]
    union: [pauseConditions]
    worst: [{path: phase, order: [Healthy, Paused, Progressing, Degraded], pending: Progressing, with: [message, abort, abortedAt, controllerPause]}]
    conditions: {any: [Paused, InvalidSpec, ReplicaFailure]}
