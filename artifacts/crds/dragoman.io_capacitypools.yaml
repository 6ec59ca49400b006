---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: capacitypools.dragoman.io
spec:
  group: dragoman.io
  names:
    categories:
    - dragoman
    kind: CapacityPool
    listKind: CapacityPoolList
    plural: capacitypools
    shortNames:
    - cpool
    singular: capacitypool
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.summary.hard
      name: Size
      type: string
    - jsonPath: .status.summary.granted
      name: Granted
      type: string
    - jsonPath: .status.summary.available
      name: Available
      type: string
    - jsonPath: .status.summary.draining
      name: Draining
      priority: 1
      type: string
    - jsonPath: .status.grantedClaims
      name: Claims
      type: integer
    - jsonPath: .status.waitingClaims
      name: Waiting
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Status
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          CapacityPool is an amount of capacity that the namespaces it selects share by making CapacityClaims.
          Each of those namespaces is limited to the pool's defaults plus its own grants.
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
            description: Spec is what the pool offers, and to whom.
            properties:
              config:
                description: Config tunes how claims are served.
                properties:
                  orderedQueue:
                    description: OrderedQueue stops later claims from passing a waiting
                      one on the resources that it names.
                    type: boolean
                type: object
              defaults:
                additionalProperties:
                  description: Amount is a Kubernetes quantity, such as 500m or 16Gi.
                  maxLength: 64
                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                  x-kubernetes-int-or-string: true
                description: Defaults is what each selected namespace gets on top
                  of its grants. The pool is not charged for it.
                maxProperties: 256
                type: object
                x-kubernetes-validations:
                - message: amounts must not be negative
                  rule: 'self.all(k, type(self[k]) == string ? !self[k].startsWith(''-'')
                    : self[k] >= 0)'
              quota:
                description: Quota is the size of the pool.
                properties:
                  hard:
                    additionalProperties:
                      description: Amount is a Kubernetes quantity, such as 500m or
                        16Gi.
                      maxLength: 64
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                      x-kubernetes-int-or-string: true
                    description: |-
                      Hard is the most that all claims together may hold, by the resource names of a ResourceQuota.
                      cpu and requests.cpu are one resource, as are nvidia.com/gpu and requests.nvidia.com/gpu.
                    maxProperties: 256
                    type: object
                    x-kubernetes-validations:
                    - message: amounts must not be negative
                      rule: 'self.all(k, type(self[k]) == string ? !self[k].startsWith(''-'')
                        : self[k] >= 0)'
                required:
                - hard
                type: object
              selectors:
                description: |-
                  Selectors pick the namespaces that may claim from the pool; any one may match. An empty list
                  selects nothing. Namespaces named kube-* or karmada-*, and the agent's own, are never selected.
                items:
                  description: |-
                    A label selector is a label query over a set of resources. The result of matchLabels and
                    matchExpressions are ANDed. An empty label selector matches all objects. A null
                    label selector matches no objects.
                  properties:
                    matchExpressions:
                      description: matchExpressions is a list of label selector requirements.
                        The requirements are ANDed.
                      items:
                        description: |-
                          A label selector requirement is a selector that contains values, a key, and an operator that
                          relates the key and values.
                        properties:
                          key:
                            description: key is the label key that the selector applies
                              to.
                            type: string
                          operator:
                            description: |-
                              operator represents a key's relationship to a set of values.
                              Valid operators are In, NotIn, Exists and DoesNotExist.
                            type: string
                          values:
                            description: |-
                              values is an array of string values. If the operator is In or NotIn,
                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                              the values array must be empty. This array is replaced during a strategic
                              merge patch.
                            items:
                              type: string
                            type: array
                            x-kubernetes-list-type: atomic
                        required:
                        - key
                        - operator
                        type: object
                      type: array
                      x-kubernetes-list-type: atomic
                    matchLabels:
                      additionalProperties:
                        type: string
                      description: |-
                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                      type: object
                  type: object
                  x-kubernetes-map-type: atomic
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              units:
                description: |-
                  Units is the number of equal parts into which Karmada may divide the pool. It must divide every
                  amount of quota.hard into whole millicores of CPU and whole numbers of anything else.
                format: int32
                maximum: 2147483647
                minimum: 0
                type: integer
            required:
            - quota
            type: object
          status:
            description: Status is who holds what. On a Karmada hub it gives the totals
              of the fleet.
            properties:
              allocation:
                description: Allocation gives the pool's totals.
                properties:
                  available:
                    additionalProperties:
                      description: Amount is a Kubernetes quantity, such as 500m or
                        16Gi.
                      maxLength: 64
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                      x-kubernetes-int-or-string: true
                    description: Available is hard less granted and draining, and
                      never below zero.
                    maxProperties: 256
                    type: object
                  draining:
                    additionalProperties:
                      description: Amount is a Kubernetes quantity, such as 500m or
                        16Gi.
                      maxLength: 64
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                      x-kubernetes-int-or-string: true
                    description: Draining is what claims gave up and pods may still
                      use.
                    maxProperties: 256
                    type: object
                  granted:
                    additionalProperties:
                      description: Amount is a Kubernetes quantity, such as 500m or
                        16Gi.
                      maxLength: 64
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                      x-kubernetes-int-or-string: true
                    description: Granted is what claims hold.
                    maxProperties: 256
                    type: object
                  hard:
                    additionalProperties:
                      description: Amount is a Kubernetes quantity, such as 500m or
                        16Gi.
                      maxLength: 64
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                      x-kubernetes-int-or-string: true
                    description: Hard is the size of the pool.
                    maxProperties: 256
                    type: object
                type: object
              clusters:
                description: Clusters gives each member's share. It is set only on
                  a Karmada hub.
                items:
                  description: PoolClusterStatus is one member cluster's share of
                    a pool.
                  properties:
                    allocation:
                      description: Allocation gives the totals of the member's share.
                      properties:
                        available:
                          additionalProperties:
                            description: Amount is a Kubernetes quantity, such as
                              500m or 16Gi.
                            maxLength: 64
                            pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                            x-kubernetes-int-or-string: true
                          description: Available is hard less granted and draining,
                            and never below zero.
                          maxProperties: 256
                          type: object
                        draining:
                          additionalProperties:
                            description: Amount is a Kubernetes quantity, such as
                              500m or 16Gi.
                            maxLength: 64
                            pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                            x-kubernetes-int-or-string: true
                          description: Draining is what claims gave up and pods may
                            still use.
                          maxProperties: 256
                          type: object
                        granted:
                          additionalProperties:
                            description: Amount is a Kubernetes quantity, such as
                              500m or 16Gi.
                            maxLength: 64
                            pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                            x-kubernetes-int-or-string: true
                          description: Granted is what claims hold.
                          maxProperties: 256
                          type: object
                        hard:
                          additionalProperties:
                            description: Amount is a Kubernetes quantity, such as
                              500m or 16Gi.
                            maxLength: 64
                            pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                            x-kubernetes-int-or-string: true
                          description: Hard is the size of the pool.
                          maxProperties: 256
                          type: object
                      type: object
                    grantedClaims:
                      description: GrantedClaims counts the claims that hold capacity
                        there.
                      format: int32
                      type: integer
                    message:
                      description: Message says what is wrong there, if anything.
                      type: string
                    name:
                      description: Name is the member cluster.
                      type: string
                    short:
                      additionalProperties:
                        description: Amount is a Kubernetes quantity, such as 500m
                          or 16Gi.
                        maxLength: 64
                        pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                        x-kubernetes-int-or-string: true
                      description: Short is how much more is granted or draining there
                        than its share.
                      maxProperties: 256
                      type: object
                    state:
                      description: State is Unknown until the member has reported.
                      enum:
                      - Reported
                      - Unknown
                      type: string
                    waitingClaims:
                      description: WaitingClaims counts the claims that wait there.
                      format: int32
                      type: integer
                  required:
                  - name
                  - state
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              conditions:
                description: Conditions are Ready and Overcommitted.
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
              grantedClaims:
                description: GrantedClaims counts the claims that hold capacity.
                format: int32
                type: integer
              namespaces:
                description: |-
                  Namespaces is the pool's ledger, from which quotas and the status of claims are derived.
                  Only the agent may write it. It is absent on a Karmada hub.
                items:
                  description: NamespaceAccount is what one namespace holds of a pool.
                  properties:
                    draining:
                      additionalProperties:
                        description: Amount is a Kubernetes quantity, such as 500m
                          or 16Gi.
                        maxLength: 64
                        pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                        x-kubernetes-int-or-string: true
                      description: Draining is what its claims gave up and its pods
                        may still use.
                      maxProperties: 256
                      type: object
                    fence:
                      description: |-
                        Fence changes whenever a grant is lowered. Nothing that drains goes back to the pool until
                        the namespace's ResourceQuota carries the same value.
                      type: string
                    grants:
                      description: Grants lists what its claims hold.
                      items:
                        description: Grant lists the claims that hold the same amounts,
                          which keeps the ledger small.
                        properties:
                          claims:
                            description: Claims are the UIDs of the claims.
                            items:
                              description: |-
                                UID is a type that holds unique ID values, including UUIDs.  Because we
                                don't ONLY use UUIDs, this is an alias to string.  Being a type captures
                                intent and helps make sure that UIDs and names do not get conflated.
                              type: string
                            type: array
                            x-kubernetes-list-type: atomic
                          each:
                            additionalProperties:
                              description: Amount is a Kubernetes quantity, such as
                                500m or 16Gi.
                              maxLength: 64
                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                              x-kubernetes-int-or-string: true
                            description: Each is what each of the claims holds.
                            maxProperties: 256
                            type: object
                        required:
                        - claims
                        - each
                        type: object
                      type: array
                      x-kubernetes-list-type: atomic
                    name:
                      description: Name is the namespace.
                      type: string
                  required:
                  - name
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              queued:
                description: Queued names the resources that a new claim must queue
                  for. Only an ordered queue has any.
                items:
                  description: ResourceName is the name identifying various resources
                    in a ResourceList.
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              summary:
                description: Summary repeats the allocation as text, for kubectl's
                  columns.
                properties:
                  available:
                    description: Available is what is left.
                    type: string
                  draining:
                    description: Draining is what claims gave up and pods may still
                      use.
                    type: string
                  granted:
                    description: Granted is what claims hold.
                    type: string
                  hard:
                    description: Hard is the size of the pool.
                    type: string
                type: object
              waitingClaims:
                description: WaitingClaims counts the claims that ask this pool for
                  more than they hold.
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
