apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Batch, versions: [v1]}
  queue: {suspend: spec.suspend, owns: [spec.managedBy], holds: ["spec.roles[name=*].zone"]}
---
# The templates may come from another rule.
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Batch}
  components: [{each: "spec.roles[name=*]", name: {path: name}, template: template}]
---
name: outside any queue the object is the hub's
operation: Retain
strict: true
desiredObj: &hub {apiVersion: example.com/v1, kind: Batch, spec: {suspend: true, roles: [{name: a, template: {}}]}}
observedObj: {apiVersion: example.com/v1, kind: Batch, spec: {managedBy: x, roles: [{name: a, zone: z, template: {spec: {nodeSelector: {pool: spot}}}}]}}
output: {retained: *hub}
---
name: the member's copy decides, and keeps the labels that Kueue gave it
operation: Retain
strict: true
desiredObj: {apiVersion: example.com/v1, kind: Batch, spec: {suspend: false}}
observedObj: &member
  apiVersion: example.com/v1
  kind: Batch
  metadata: {labels: {kueue.x-k8s.io/queue-name: default, kueue.x-k8s.io/priority-class: low}}
  spec: {suspend: true, managedBy: kueue.x-k8s.io/multikueue}
output: {retained: *member}
---
name: while it waits, it may change queue, priority, placement and topology, and keeps the gate of an elastic job
operation: Retain
strict: true
desiredObj:
  apiVersion: example.com/v1
  kind: Batch
  metadata: &edited {labels: {kueue.x-k8s.io/queue-name: new, kueue.x-k8s.io/priority-class: high, kueue.x-k8s.io/max-exec-time-seconds: "9"}}
  spec: {roles: [{name: a, zone: new, template: {spec: {nodeSelector: {disk: ssd}, schedulingGates: [{name: own}]}}}]}
observedObj:
  apiVersion: example.com/v1
  kind: Batch
  metadata: {labels: {kueue.x-k8s.io/queue-name: old}}
  spec:
    suspend: true
    roles:
    - name: a
      zone: old
      template:
        metadata: {annotations: {kueue.x-k8s.io/podset-required-topology: rack}}
        spec: {nodeSelector: {dropped: x}, tolerations: [{key: dropped}], schedulingGates: [{name: kueue.x-k8s.io/elastic-job}]}
output:
  retained:
    apiVersion: example.com/v1
    kind: Batch
    metadata: *edited
    spec: {suspend: true, roles: [{name: a, zone: new, template: {spec: {nodeSelector: {disk: ssd}, schedulingGates: [{name: own}, {name: kueue.x-k8s.io/elastic-job}]}}}]}
---
name: while it runs, what Kueue would refuse waits, any key is kept, roles match by name, and the rest arrives
operation: Retain
strict: true
desiredObj:
  apiVersion: example.com/v1
  kind: Batch
  metadata: {labels: {team: new, kueue.x-k8s.io/queue-name: new, kueue.x-k8s.io/priority-class: high, kueue.x-k8s.io/max-exec-time-seconds: "9"}}
  spec:
    suspend: true
    roles:
    - {name: added, template: {spec: {nodeSelector: {disk: ssd}}}}
    - {name: a, zone: new, template: {spec: {containers: [{image: new}], tolerations: [{key: new}]}}}
observedObj:
  apiVersion: example.com/v1
  kind: Batch
  metadata: {labels: {kueue.x-k8s.io/queue-name: old}}
  spec:
    roles:
    - name: a
      zone: old
      template:
        metadata: &checks {labels: {example.com/check: ok}, annotations: {autoscaling.x-k8s.io/consume-provisioning-request: r1}}
        spec: {containers: [{image: old}], nodeSelector: {pool: spot}, schedulingGates: [{name: kueue.x-k8s.io/topology}]}
    - {name: dropped, zone: old, template: {spec: {nodeSelector: {pool: gpu}}}}
output:
  retained:
    apiVersion: example.com/v1
    kind: Batch
    metadata: {labels: {team: new, kueue.x-k8s.io/queue-name: old}}
    spec:
      roles:
      - {name: added, template: {spec: {nodeSelector: {disk: ssd}}}}
      - name: a
        zone: old
        template: {metadata: *checks, spec: {containers: [{image: new}], nodeSelector: {pool: spot}, schedulingGates: [{name: kueue.x-k8s.io/topology}]}}
---
name: a running workload may change its priority class
operation: Retain
strict: true
desiredObj: &hub {apiVersion: example.com/v1, kind: Batch, metadata: {labels: {kueue.x-k8s.io/queue-name: q, kueue.x-k8s.io/priority-class: high}}}
observedObj: {apiVersion: example.com/v1, kind: Batch, metadata: {labels: {kueue.x-k8s.io/queue-name: q, kueue.x-k8s.io/priority-class: low}}}
output: {retained: *hub}
---
name: a flag of the wrong type is not guessed at
operation: Retain
desiredObj: {apiVersion: example.com/v1, kind: Batch}
observedObj: {apiVersion: example.com/v1, kind: Batch, metadata: {labels: {kueue.x-k8s.io/queue-name: q}}, spec: {suspend: "true"}}
output: {error: spec.suspend}
---
name: waiting is healthy
operation: InterpretHealth
observedObj: {apiVersion: example.com/v1, kind: Batch, metadata: {labels: {kueue.x-k8s.io/queue-name: q}}, spec: {suspend: true}}
output: {healthy: true}
---
name: the annotation means nothing outside a queue
operation: InterpretHealth
observedObj: {apiVersion: example.com/v1, kind: Batch, metadata: {annotations: {dragoman.io/failover-when-queued: "true"}}, spec: {suspend: true}}
output: {healthy: true}
---
name: a mistyped annotation is an error
operation: InterpretHealth
observedObj:
  apiVersion: example.com/v1
  kind: Batch
  metadata: {labels: {kueue.x-k8s.io/queue-name: q}, annotations: {dragoman.io/failover-when-queued: "yes"}}
  spec: {suspend: true}
output: {error: must be "true" or "false"}
