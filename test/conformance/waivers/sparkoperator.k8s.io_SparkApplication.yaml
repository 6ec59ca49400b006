- case: aggregatestatus-test.yaml#5
  reason: These members have a terminationTime but no state, and the hub gives an end time only once the states say that the application has ended.
  ours: the application ends when the last member does
- case: interpretcomponent-test.yaml#2
  reason: Spark cuts the overhead to whole mebibytes, so the pod asks for 1433Mi rather than 1433.6Mi.
  ours: Python's overhead is four tenths, in whole mebibytes
