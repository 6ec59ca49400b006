name: active
operation: InterpretHealth
observedObj:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata: {name: team, namespace: ml, generation: 1}
  spec: {clusterQueue: shared, stopPolicy: None}
  status: {conditions: [{type: Active, status: "True", reason: Ready, message: Ready, lastTransitionTime: "2026-01-05T10:00:00Z"}]}
output: {healthy: true}
---
name: it lacks what it refers to
operation: InterpretHealth
observedObj:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: LocalQueue
  metadata: {name: team, namespace: ml, generation: 1}
  spec: {clusterQueue: shared, stopPolicy: None}
  status: {conditions: [{type: Active, status: "False", reason: ClusterQueueDoesNotExist, message: ClusterQueueDoesNotExist, lastTransitionTime: "2026-01-05T10:00:00Z"}]}
output: {healthy: false}
---
name: stopped on purpose
operation: InterpretHealth
observedObj:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata: {name: team, namespace: ml, generation: 1}
  spec: {clusterQueue: shared, stopPolicy: Hold}
  status: {conditions: [{type: Active, status: "False", reason: Stopped, message: Stopped, lastTransitionTime: "2026-01-05T10:00:00Z"}]}
output: {healthy: true}
---
name: no Kueue has seen it
operation: InterpretHealth
observedObj: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: team, namespace: ml, generation: 1}, spec: {clusterQueue: shared, stopPolicy: None}}
output: {healthy: false}
---
name: v1beta2 is reflected
operation: InterpretStatus
observedObj:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata: {name: team, namespace: ml, generation: 1}
  spec: {clusterQueue: shared, stopPolicy: None}
  status:
    pendingWorkloads: 1
    reservingWorkloads: 2
    admittedWorkloads: 2
    flavorsReservation: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    flavorsUsage: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    fairSharing: {weightedShare: 9223372036854775807}
    conditions: [{type: Active, status: "True", reason: Ready, message: Ready, lastTransitionTime: "2026-01-05T10:00:00Z"}]
output:
  status:
    pendingWorkloads: 1
    reservingWorkloads: 2
    admittedWorkloads: 2
    flavorsReservation: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    flavorsUsage: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    fairSharing: {weightedShare: 9223372036854775807}
    conditions: [{type: Active, status: "True", reason: Ready, message: Ready, lastTransitionTime: "2026-01-05T10:00:00Z"}]
---
name: v1beta2 adds usage exactly, by flavor and resource, and never adds shares
operation: AggregateStatus
desiredObj: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: team, namespace: ml, generation: 1}, spec: {clusterQueue: shared, stopPolicy: None}}
statusItems:
- clusterName: east
  status:
    pendingWorkloads: 1
    reservingWorkloads: 2
    admittedWorkloads: 2
    flavorsReservation: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    flavorsUsage: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    fairSharing: {weightedShare: 9223372036854775807}
    conditions: [{type: Active, status: "True", reason: Ready, message: Ready, lastTransitionTime: "2026-01-05T10:00:00Z"}]
- clusterName: west
  status:
    pendingWorkloads: 3
    reservingWorkloads: 1
    admittedWorkloads: 1
    flavorsReservation: [{name: gpu, resources: [{name: cpu, total: "8"}]}, {name: spot, resources: [{name: memory, total: "2"}, {name: cpu, total: "1"}]}]
    flavorsUsage: [{name: gpu, resources: [{name: cpu, total: "8"}]}, {name: spot, resources: [{name: memory, total: "2"}, {name: cpu, total: "1"}]}]
    fairSharing: {weightedShare: 9223372036854775806}
    conditions: [{type: Active, status: "False", reason: ClusterQueueDoesNotExist, message: ClusterQueueDoesNotExist, lastTransitionTime: "2026-01-05T10:00:00Z"}]
output:
  aggregatedStatus:
    status:
      pendingWorkloads: 4
      reservingWorkloads: 3
      admittedWorkloads: 3
      flavorsReservation:
      - {name: gpu, resources: [{name: cpu, total: "8"}]}
      - {name: spot, resources: [{name: cpu, total: "2500m"}, {name: memory, total: "9007199254740995"}]}
      flavorsUsage:
      - {name: gpu, resources: [{name: cpu, total: "8"}]}
      - {name: spot, resources: [{name: cpu, total: "2500m"}, {name: memory, total: "9007199254740995"}]}
      fairSharing: {weightedShare: 9223372036854775807}
      conditions: [{type: Active, status: "False"}]
---
name: v1beta1 is reflected
operation: InterpretStatus
observedObj:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: LocalQueue
  metadata: {name: team, namespace: ml, generation: 1}
  spec: {clusterQueue: shared, stopPolicy: None}
  status:
    pendingWorkloads: 1
    reservingWorkloads: 2
    admittedWorkloads: 2
    flavorsReservation: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    flavorUsage: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    fairSharing: {weightedShare: 9223372036854775807}
    conditions: [{type: Active, status: "True", reason: Ready, message: Ready, lastTransitionTime: "2026-01-05T10:00:00Z"}]
output:
  status:
    pendingWorkloads: 1
    reservingWorkloads: 2
    admittedWorkloads: 2
    flavorsReservation: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    flavorUsage: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    fairSharing: {weightedShare: 9223372036854775807}
    conditions: [{type: Active, status: "True", reason: Ready, message: Ready, lastTransitionTime: "2026-01-05T10:00:00Z"}]
---
name: v1beta1 adds usage exactly, by flavor and resource, and never adds shares
operation: AggregateStatus
desiredObj: {apiVersion: kueue.x-k8s.io/v1beta1, kind: LocalQueue, metadata: {name: team, namespace: ml, generation: 1}, spec: {clusterQueue: shared, stopPolicy: None}}
statusItems:
- clusterName: east
  status:
    pendingWorkloads: 1
    reservingWorkloads: 2
    admittedWorkloads: 2
    flavorsReservation: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    flavorUsage: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    fairSharing: {weightedShare: 9223372036854775807}
    conditions: [{type: Active, status: "True", reason: Ready, message: Ready, lastTransitionTime: "2026-01-05T10:00:00Z"}]
- clusterName: west
  status:
    pendingWorkloads: 3
    reservingWorkloads: 1
    admittedWorkloads: 1
    flavorsReservation: [{name: gpu, resources: [{name: cpu, total: "8"}]}, {name: spot, resources: [{name: memory, total: "2"}, {name: cpu, total: "1"}]}]
    flavorUsage: [{name: gpu, resources: [{name: cpu, total: "8"}]}, {name: spot, resources: [{name: memory, total: "2"}, {name: cpu, total: "1"}]}]
    fairSharing: {weightedShare: 9223372036854775806}
    conditions: [{type: Active, status: "False", reason: ClusterQueueDoesNotExist, message: ClusterQueueDoesNotExist, lastTransitionTime: "2026-01-05T10:00:00Z"}]
output:
  aggregatedStatus:
    status:
      pendingWorkloads: 4
      reservingWorkloads: 3
      admittedWorkloads: 3
      flavorsReservation:
      - {name: gpu, resources: [{name: cpu, total: "8"}]}
      - {name: spot, resources: [{name: cpu, total: "2500m"}, {name: memory, total: "9007199254740995"}]}
      flavorUsage: [{name: gpu, resources: [{name: cpu, total: "8"}]}, {name: spot, resources: [{name: cpu, total: "2500m"}, {name: memory, total: "9007199254740995"}]}]
      fairSharing: {weightedShare: 9223372036854775807}
      conditions: [{type: Active, status: "False"}]
---
name: a silent member leaves Active unknown
operation: AggregateStatus
desiredObj: {apiVersion: kueue.x-k8s.io/v1beta1, kind: LocalQueue, metadata: {name: team, namespace: ml, generation: 1}, spec: {clusterQueue: shared, stopPolicy: None}}
statusItems:
- clusterName: east
  status:
    pendingWorkloads: 1
    reservingWorkloads: 2
    admittedWorkloads: 2
    flavorsReservation: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    flavorUsage: [{name: spot, resources: [{name: cpu, total: "1500m"}, {name: memory, total: "9007199254740993"}]}]
    fairSharing: {weightedShare: 9223372036854775807}
    conditions: [{type: Active, status: "True", reason: Ready, message: Ready, lastTransitionTime: "2026-01-05T10:00:00Z"}]
- {clusterName: west}
output: {aggregatedStatus: {status: {pendingWorkloads: 1, conditions: [{type: Active, status: Unknown}]}}}
---
name: a flavor with no resources keeps its required list
operation: AggregateStatus
desiredObj: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: team, namespace: ml, generation: 1}, spec: {clusterQueue: shared, stopPolicy: None}}
statusItems: [{clusterName: east, status: {flavorsUsage: [{name: spot, resources: []}]}}, {clusterName: west, status: {flavorsUsage: [{name: spot, resources: []}]}}]
strict: true
output: {aggregatedStatus: {status: {pendingWorkloads: 0, reservingWorkloads: 0, admittedWorkloads: 0, flavorsUsage: [{name: spot, resources: []}]}}}
---
name: more flavors than the CRD allows are cut
operation: AggregateStatus
desiredObj: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: team, namespace: ml, generation: 1}, spec: {clusterQueue: shared, stopPolicy: None}}
statusItems:
- clusterName: east
  status:
    flavorsUsage:
    - {name: f00, resources: [{name: cpu, total: "1"}]}
    - {name: f01, resources: [{name: cpu, total: "1"}]}
    - {name: f02, resources: [{name: cpu, total: "1"}]}
    - {name: f03, resources: [{name: cpu, total: "1"}]}
    - {name: f04, resources: [{name: cpu, total: "1"}]}
    - {name: f05, resources: [{name: cpu, total: "1"}]}
    - {name: f06, resources: [{name: cpu, total: "1"}]}
    - {name: f07, resources: [{name: cpu, total: "1"}]}
    - {name: f08, resources: [{name: cpu, total: "1"}]}
- clusterName: west
  status:
    flavorsUsage:
    - {name: f09, resources: [{name: cpu, total: "1"}]}
    - {name: f10, resources: [{name: cpu, total: "1"}]}
    - {name: f11, resources: [{name: cpu, total: "1"}]}
    - {name: f12, resources: [{name: cpu, total: "1"}]}
    - {name: f13, resources: [{name: cpu, total: "1"}]}
    - {name: f14, resources: [{name: cpu, total: "1"}]}
    - {name: f15, resources: [{name: cpu, total: "1"}]}
    - {name: f16, resources: [{name: cpu, total: "1"}]}
output:
  aggregatedStatus:
    status:
      flavorsUsage:
      - {name: f00, resources: [{name: cpu, total: "1"}]}
      - {name: f01, resources: [{name: cpu, total: "1"}]}
      - {name: f02, resources: [{name: cpu, total: "1"}]}
      - {name: f03, resources: [{name: cpu, total: "1"}]}
      - {name: f04, resources: [{name: cpu, total: "1"}]}
      - {name: f05, resources: [{name: cpu, total: "1"}]}
      - {name: f06, resources: [{name: cpu, total: "1"}]}
      - {name: f07, resources: [{name: cpu, total: "1"}]}
      - {name: f08, resources: [{name: cpu, total: "1"}]}
      - {name: f09, resources: [{name: cpu, total: "1"}]}
      - {name: f10, resources: [{name: cpu, total: "1"}]}
      - {name: f11, resources: [{name: cpu, total: "1"}]}
      - {name: f12, resources: [{name: cpu, total: "1"}]}
      - {name: f13, resources: [{name: cpu, total: "1"}]}
      - {name: f14, resources: [{name: cpu, total: "1"}]}
      - {name: f15, resources: [{name: cpu, total: "1"}]}
