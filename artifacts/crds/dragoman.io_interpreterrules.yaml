---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: interpreterrules.dragoman.io
spec:
  group: dragoman.io
  names:
    categories:
    - dragoman
    kind: InterpreterRule
    listKind: InterpreterRuleList
    plural: interpreterrules
    singular: interpreterrule
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.target.group
      name: Group
      type: string
    - jsonPath: .spec.target.kind
      name: Kind
      type: string
    - jsonPath: .status.conditions[?(@.type=="Accepted")].status
      name: Accepted
      type: string
    - jsonPath: .status.conditions[?(@.type=="Accepted")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          InterpreterRule tells Karmada what a kind means. A rule for a kind that is
          already known replaces only the sections it sets; its retain, prune and
          dependencies entries add to the existing ones.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: RuleSpec describes one kind. Paths start at the object, as
              in spec.replicas.
            properties:
              components:
                description: Components are the roles of a workload that has several
                  kinds of pod.
                items:
                  description: Component is one role, or with each, one role for every
                    match.
                  properties:
                    container:
                      description: |-
                        Container names the template's container that resources and requests are
                        for. They then replace its amounts, resource by resource, rather than add to them.
                      type: string
                    each:
                      description: |-
                        Each makes the other paths start at every value that it selects. A path
                        that begins with "$." still starts at the object.
                      type: string
                    name:
                      description: |-
                        Name is a fixed name, or an object with path or cel. It defaults to the
                        key under which each found the role.
                      x-kubernetes-preserve-unknown-fields: true
                    placement:
                      description: |-
                        Placement lists paths of objects with nodeSelector, tolerations, affinity
                        or priorityClassName. Later ones win.
                      items:
                        type: string
                      type: array
                    podSpec:
                      description: PodSpec is like template, for a bare pod spec.
                      type: string
                    podsPerReplica:
                      description: PodsPerReplica multiplies replicas, and is written
                        in the same way.
                      x-kubernetes-preserve-unknown-fields: true
                    replicas:
                      description: Replicas is a path, a number, or an object with
                        path, cel and default. It defaults to 1.
                      x-kubernetes-preserve-unknown-fields: true
                    requests:
                      description: Requests are amounts that the object spells in
                        a way of its own.
                      items:
                        description: Request is one amount that a pod asks for.
                        properties:
                          cel:
                            description: 'CEL computes a quantity: a number, a string
                              or a quantity().'
                            type: string
                          limit:
                            description: Limit says that the operator sets the same
                              amount as the limit.
                            type: boolean
                          name:
                            description: 'Name is the resource: a fixed name, or an
                              object with path or cel.'
                            x-kubernetes-preserve-unknown-fields: true
                          path:
                            description: Path is the path of a quantity.
                            type: string
                        type: object
                      type: array
                    resources:
                      description: Resources is the path of the requests and limits
                        of the operator's own container.
                      type: string
                    template:
                      description: |-
                        Template is the path of a pod template. It gives requests, placement and
                        dependencies. With a wildcard, the largest match counts.
                      type: string
                    when:
                      description: When is a CEL expression that must hold. It can
                        read item, key and index.
                      type: string
                  type: object
                type: array
              container:
                description: |-
                  Container names the template's container that resources and requests are
                  for. They then replace its amounts, resource by resource, rather than add to them.
                type: string
              dependencies:
                description: Dependencies lists references beyond those in the pod
                  templates.
                items:
                  description: |-
                    DependencySource finds dependencies. It sets exactly one of names, name,
                    refs, template, podSpec, containers and volumes.
                  properties:
                    apiVersion:
                      description: APIVersion is needed for kinds that are not built
                        into Kubernetes.
                      type: string
                    containers:
                      description: Containers is a path of objects with env or envFrom.
                      type: string
                    each:
                      description: Each makes the other paths start at every value
                        that it selects.
                      type: string
                    kind:
                      description: |-
                        Kind is the kind that names refer to. With refs, it is the kind of a
                        reference that gives none, and references to other kinds are left out.
                      type: string
                    name:
                      description: Name is a fixed name, or an object whose cel computes
                        one. An empty result names nothing.
                      x-kubernetes-preserve-unknown-fields: true
                    names:
                      description: Names are paths of object names.
                      items:
                        type: string
                      type: array
                    podSpec:
                      description: PodSpec is a path of such pod specs.
                      type: string
                    refs:
                      description: |-
                        Refs is a path of objects with a name and perhaps a kind, an apiVersion
                        or group, and a namespace.
                      type: string
                    template:
                      description: Template is a path of pod templates that the workload's
                        size does not count.
                      type: string
                    volumes:
                      description: Volumes is a path of pod volumes.
                      type: string
                    when:
                      description: When is a CEL expression that must hold. It can
                        read item, key and index.
                      type: string
                  type: object
                type: array
              disable:
                description: Disable lists operations to leave to Karmada.
                items:
                  type: string
                type: array
              health:
                description: Health says whether a member is doing what was asked.
                properties:
                  cel:
                    description: CEL is an expression over spec, status and metadata
                      that must hold.
                    type: string
                  current:
                    description: |-
                      Current, unless false, fails a status whose generation field is behind
                      the object's generation.
                    type: boolean
                  forbid:
                    description: Forbid lists condition types that must not be True.
                    items:
                      type: string
                    type: array
                  idle:
                    description: |-
                      Idle is a CEL expression that holds while the object does nothing on
                      purpose, as when it is paused or suspended.
                    type: string
                  require:
                    description: Require lists condition types that must be True.
                    items:
                      type: string
                    type: array
                type: object
              placement:
                description: |-
                  Placement lists paths of objects with nodeSelector, tolerations, affinity
                  or priorityClassName. Later ones win.
                items:
                  type: string
                type: array
              podSpec:
                description: PodSpec is like template, for a bare pod spec.
                type: string
              prune:
                description: Prune lists the paths to drop when a member's object
                  becomes a template.
                items:
                  type: string
                type: array
              queue:
                description: Queue says that Kueue can manage the kind, and what it
                  then owns.
                properties:
                  holds:
                    description: Holds is like owns, but only while the object is
                      admitted.
                    items:
                      type: string
                    type: array
                  owns:
                    description: Owns lists more fields that stay as the member has
                      them, set or not.
                    items:
                      type: string
                    type: array
                  suspend:
                    description: |-
                      Suspend is the path of the flag that holds the object back. Kinds whose
                      pods are gated one by one have none.
                    type: string
                type: object
              replicas:
                description: |-
                  Replicas is the path of the replica count, which Karmada may then divide;
                  or a fixed number; or an object with path, cel, default, unlimited, whole,
                  total, divide and when. A workload without it counts as 1 and is placed whole.
                x-kubernetes-preserve-unknown-fields: true
              requests:
                description: Requests are amounts that the object spells in a way
                  of its own.
                items:
                  description: Request is one amount that a pod asks for.
                  properties:
                    cel:
                      description: 'CEL computes a quantity: a number, a string or
                        a quantity().'
                      type: string
                    limit:
                      description: Limit says that the operator sets the same amount
                        as the limit.
                      type: boolean
                    name:
                      description: 'Name is the resource: a fixed name, or an object
                        with path or cel.'
                      x-kubernetes-preserve-unknown-fields: true
                    path:
                      description: Path is the path of a quantity.
                      type: string
                  type: object
                type: array
              resources:
                description: Resources is the path of the requests and limits of the
                  operator's own container.
                type: string
              retain:
                description: Retain lists the fields that a member cluster owns.
                items:
                  description: Retention keeps a member's value through updates from
                    the hub.
                  properties:
                    path:
                      description: Path names the field. Match list items by key,
                        as in containers[name=*].image.
                      type: string
                    unlessSet:
                      description: UnlessSet lets a value on the hub win.
                      type: boolean
                    when:
                      description: When is a CEL expression over desired and observed
                        that must hold.
                      type: string
                  required:
                  - path
                  type: object
                type: array
              status:
                description: Status says how the members' status fields merge on the
                  hub.
                properties:
                  all:
                    description: All is true only when true on every member.
                    items:
                      type: string
                    type: array
                  conditions:
                    description: Conditions merges conditions, one per type.
                    properties:
                      any:
                        description: Any lists the types that are True when they are
                          True on some member.
                        items:
                          type: string
                        type: array
                      paths:
                        description: Paths names the lists of conditions. It defaults
                          to [conditions].
                        items:
                          type: string
                        type: array
                      terminal:
                        description: |-
                          Terminal lists the types that end a job. They appear only when True, and
                          then Running is False.
                        items:
                          type: string
                        type: array
                    type: object
                  defaults:
                    additionalProperties:
                      x-kubernetes-preserve-unknown-fields: true
                    description: |-
                      Defaults holds values for top-level fields that the CRD requires, to use
                      while no member has reported them.
                    type: object
                  final:
                    description: Final is like max, but appears only once the merged
                      status is terminal.
                    items:
                      type: string
                    type: array
                  generation:
                    description: |-
                      Generation is the field that holds the generation a controller has seen.
                      On the hub it advances once every member has seen the hub's.
                    type: string
                  last:
                    description: Last takes the value of the last member, by name,
                      that has one.
                    items:
                      type: string
                    type: array
                  max:
                    description: Max takes the greatest number, time or duration.
                    items:
                      type: string
                    type: array
                  maxItems:
                    additionalProperties:
                      format: int32
                      type: integer
                    description: MaxItems cuts merged lists, by path, to the length
                      that the CRD allows.
                    type: object
                  min:
                    description: Min takes the least number, time or duration.
                    items:
                      type: string
                    type: array
                  sum:
                    description: Sum adds numbers or quantities.
                    items:
                      type: string
                    type: array
                  union:
                    description: Union joins lists, sorted and without repeats, or
                      maps.
                    items:
                      type: string
                    type: array
                  worst:
                    description: Worst takes the worst value by a declared order.
                    items:
                      description: WorstMerge merges a phase or a state.
                      properties:
                        order:
                          description: |-
                            Order lists the values from best to worst. One that is not listed is
                            worse than all.
                          items:
                            type: string
                          type: array
                        path:
                          description: Path names a string, or an object whose only
                            key is its state.
                          type: string
                        pending:
                          description: |-
                            Pending stands in for the best value while a member has not reported.
                            Without it the field is left out meanwhile.
                          type: string
                        terminal:
                          description: Terminal lists the values that end a job.
                          items:
                            type: string
                          type: array
                        with:
                          description: With lists fields beside this one that come
                            from the same member.
                          items:
                            type: string
                          type: array
                      required:
                      - order
                      - path
                      type: object
                    type: array
                type: object
              target:
                description: Target is the kind that the rule describes.
                properties:
                  group:
                    description: Group is the API group.
                    type: string
                  kind:
                    description: Kind is the kind's name, such as CloneSet.
                    type: string
                  versions:
                    description: Versions defaults to all those that earlier rules
                      describe.
                    items:
                      type: string
                    type: array
                required:
                - kind
                type: object
              template:
                description: |-
                  Template is the path of a pod template. It gives requests, placement and
                  dependencies. With a wildcard, the largest match counts.
                type: string
            required:
            - target
            type: object
          status:
            description: RuleStatus reports on a rule on the hub.
            properties:
              conditions:
                description: Conditions holds Accepted.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: ObservedGeneration is the generation that the conditions
                  describe.
                format: int64
                type: integer
              operations:
                description: Operations are those that the kind answers with this
                  rule in effect.
                items:
                  type: string
                type: array
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
