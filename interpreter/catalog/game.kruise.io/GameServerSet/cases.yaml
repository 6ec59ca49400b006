name: counts servers
operation: InterpretReplica
desiredObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop}
  spec: {replicas: 3, gameServerTemplate: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}}}
output:
  replica: 3
  requires: {resourceRequest: {cpu: 500m}}
---
name: takes its share
operation: ReviseReplica
inputReplicas: 0
strict: true
desiredObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop}
  spec: {replicas: 3, reserveGameServerIds: [1, 4-6]}
output:
  revised:
    apiVersion: game.kruise.io/v1alpha1
    kind: GameServerSet
    metadata: {name: arena, namespace: shop}
    spec: {replicas: 0, reserveGameServerIds: [1, 4-6]}
---
name: keeps the member's retired numbers
operation: Retain
strict: true
desiredObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop}
  spec: {replicas: 2}
observedObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop}
  spec: {replicas: 3, reserveGameServerIds: [1]}
output:
  retained:
    apiVersion: game.kruise.io/v1alpha1
    kind: GameServerSet
    metadata: {name: arena, namespace: shop}
    spec: {replicas: 2, reserveGameServerIds: [1]}
---
name: the hub clears them with an empty list
operation: Retain
strict: true
desiredObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop}
  spec: {replicas: 3, reserveGameServerIds: []}
observedObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop}
  spec: {replicas: 3, reserveGameServerIds: [1]}
output:
  retained:
    apiVersion: game.kruise.io/v1alpha1
    kind: GameServerSet
    metadata: {name: arena, namespace: shop}
    spec: {replicas: 3, reserveGameServerIds: []}
---
name: a template leaves out the controller's bookkeeping
operation: Prune
observedObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop, annotations: {team: games, game.kruise.io/reserve-ids: "1"}}
  spec: {replicas: 3}
output:
  pruned:
    apiVersion: game.kruise.io/v1alpha1
    kind: GameServerSet
    metadata: {name: arena, namespace: shop, annotations: {team: games}}
    spec: {replicas: 3}
---
name: brings what its pods mount
operation: InterpretDependency
desiredObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop}
  spec:
    replicas: 3
    gameServerTemplate:
      volumeClaimTemplates: [{metadata: {name: world}}]
      spec: {volumes: [{name: maps, configMap: {name: maps}}]}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: maps}
---
name: available while old servers drain
operation: InterpretHealth
observedObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, currentReplicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 1}
output: {healthy: true}
---
name: a server missing
operation: InterpretHealth
observedObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, currentReplicas: 3, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 3}
output: {healthy: false}
---
name: available for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, currentReplicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 3}
output: {healthy: false}
---
name: reflects its counts
operation: InterpretStatus
observedObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, currentReplicas: 3, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 3}
output:
  status: {observedGeneration: 2, replicas: 3, currentReplicas: 3, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 3, generation: 2, resourceTemplateGeneration: 5}
---
name: counts add up
operation: AggregateStatus
desiredObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop, generation: 5}
  spec: {replicas: 3}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, replicas: 2, currentReplicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2, generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: 2, replicas: 1, currentReplicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1, maintainingReplicas: 1, generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: 5, replicas: 3, currentReplicas: 3, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 3, maintainingReplicas: 1}
---
name: a silent member holds back the generation
operation: AggregateStatus
desiredObj:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: arena, namespace: shop, generation: 5}
  spec: {replicas: 3}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, replicas: 2, currentReplicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2, generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, replicas: 2, currentReplicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2}
