apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: httproutes.gateway.networking.k8s.io}
spec:
  target: {group: gateway.networking.k8s.io, kind: HTTPRoute, versions: [v1, v1beta1]}
  health: # Conditions are kept for each parent. Other controllers add entries with types of their own.
    cel: >-
      status.parents.exists(p, p.conditions.exists(c, c.type == 'Accepted')) &&
      status.parents.all(p, p.conditions.all(c, !(c.type in ['Accepted', 'ResolvedRefs']) ||
      c.status == 'True' && (!has(c.observedGeneration) || c.observedGeneration >= metadata.generation)))
  dependencies: # Not the Gateway: it is shared, and placing a route should not create a load balancer.
  - {kind: Service, refs: "spec.rules[*].backendRefs[*]"}
  - {kind: Service, refs: "spec.rules[*].filters[*].requestMirror.backendRef"}
  - {kind: Service, refs: "spec.rules[*].backendRefs[*].filters[*].requestMirror.backendRef"}
  status:
    last: ["parents[parentRef=*].controllerName"]
    conditions: {paths: ["parents[parentRef=*].conditions"], any: [PartiallyInvalid]}
    defaults: {parents: []}
    maxItems: {parents: 32, "parents[parentRef=*].conditions": 8}
