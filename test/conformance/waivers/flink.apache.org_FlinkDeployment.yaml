- case: aggregatestatus-test.yaml#1
  reason: The expected observedGeneration is the member's own counter, which says nothing about the hub's generation.
  ours: a member's observed generation is translated to the hub's
- case: aggregatestatus-test.yaml#2
  reason: The expected job is FINISHED while one member is still RUNNING.
  ours: the job runs while one member does
- case: interpretcomponent-test.yaml#0
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: 2048m is two gibibytes, and slots decide the task managers
- case: interpretcomponent-test.yaml#1
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: 2048m is two gibibytes, and slots decide the task managers
- case: interpretcomponent-test.yaml#2
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: 2048m is two gibibytes, and slots decide the task managers
- case: interpretcomponent-test.yaml#3
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: 2048m is two gibibytes, and slots decide the task managers
- case: interpretcomponent-test.yaml#4
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: 2048m is two gibibytes, and slots decide the task managers
- case: interpretreplica-test.yaml#0
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
- case: interpretreplica-test.yaml#1
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
- case: interpretreplica-test.yaml#2
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
- case: interpretreplica-test.yaml#3
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
- case: interpretreplica-test.yaml#4
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
- case: interpretreplica-test.yaml#5
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
- case: interpretreplica-test.yaml#6
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
- case: interpretreplica-test.yaml#7
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
- case: interpretreplica-test.yaml#8
  reason: Flink reads a size such as 2048m as mebibytes, and the expected quantity is about two bytes.
  ours: the count is every pod, and 2048m is two gibibytes
