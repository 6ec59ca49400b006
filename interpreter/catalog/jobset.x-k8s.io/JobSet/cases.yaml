name: pods are jobs times parallelism, up to the completions
operation: InterpretComponent
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicatedJobs:
    - {name: lead, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
    - name: node
      replicas: 2
      template:
        spec:
          parallelism: 4
          completions: 8
          template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}
    - name: check
      replicas: 1
      template: {spec: {parallelism: 5, completions: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output:
  components:
  - {name: lead, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: node, replicas: 8, replicaRequirements: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
  - {name: check, replicas: 2, replicaRequirements: {resourceRequest: {cpu: 1}}}
---
name: the set is placed whole, by its largest pod
operation: InterpretReplica
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicatedJobs:
    - {name: lead, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
    - name: node
      replicas: 2
      template:
        spec:
          parallelism: 4
          completions: 8
          template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}
    - name: check
      replicas: 1
      template: {spec: {parallelism: 5, completions: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output: {replica: 1, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: every job brings its references
operation: InterpretDependency
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicatedJobs:
    - name: lead
      replicas: 1
      template:
        spec:
          template:
            spec:
              containers:
              - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: lead, key: token}}}]}
    - name: node
      replicas: 1
      template:
        spec:
          template:
            spec:
              containers:
              - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: node, key: token}}}]}
output: {dependencies: [{apiVersion: v1, kind: Secret, namespace: ml, name: lead}, {apiVersion: v1, kind: Secret, namespace: ml, name: node}]}
---
name: a running job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicatedJobs:
    - {name: node, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status: {replicatedJobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}], restarts: 1}
output: {healthy: true}
---
name: a failed job is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicatedJobs:
    - {name: node, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status:
    replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 0, failed: 1, suspended: 0}]
    conditions: [{type: Failed, status: 'True', reason: Failed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    terminalState: Failed
output: {healthy: false}
---
name: a suspended job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml}
  spec:
    suspend: true
    replicatedJobs:
    - {name: node, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec:
    replicatedJobs:
    - {name: node, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status: {replicatedJobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}], restarts: 1}
output:
  status:
    replicatedJobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}]
    restarts: 1
    generation: 2
    resourceTemplateGeneration: 7
---
name: the job completes once every member has
operation: AggregateStatus
desiredObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    replicatedJobs:
    - {name: node, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Completed, status: 'True', reason: Completed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    terminalState: Completed
- clusterName: north
  applied: true
  status:
    replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Completed, status: 'True', reason: Completed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    terminalState: Completed
output:
  aggregatedStatus:
    status:
      replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 2, failed: 0, suspended: 0}]
      conditions: [{type: Completed, status: 'True'}]
      terminalState: Completed
---
name: the job runs while one member does
operation: AggregateStatus
desiredObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    replicatedJobs:
    - {name: node, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Completed, status: 'True', reason: Completed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    terminalState: Completed
- clusterName: north
  applied: true
  status: {replicatedJobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}], restarts: 1}
output:
  aggregatedStatus:
    status: {replicatedJobsStatus: [{name: node, active: 1, ready: 1, succeeded: 1, failed: 0, suspended: 0}], conditions: null, terminalState: null}
---
name: a silent member blocks success
operation: AggregateStatus
desiredObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    replicatedJobs:
    - {name: node, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Completed, status: 'True', reason: Completed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    terminalState: Completed
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {conditions: null, terminalState: null}}}
---
name: one failure ends the job
operation: AggregateStatus
desiredObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    replicatedJobs:
    - {name: node, replicas: 1, template: {spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Completed, status: 'True', reason: Completed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    terminalState: Completed
- clusterName: north
  applied: true
  status:
    replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 0, failed: 1, suspended: 0}]
    conditions: [{type: Failed, status: 'True', reason: Failed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    terminalState: Failed
output:
  aggregatedStatus:
    status:
      replicatedJobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 1, suspended: 0}]
      conditions: [{type: Failed, status: 'True'}]
      terminalState: Failed
