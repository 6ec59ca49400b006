// Package harness runs real Kubernetes API servers, and Dragoman itself, as
// child processes on 127.0.0.1.
//
// A Sandbox owns the processes and their files. A test package shares one
// through Main; a single test gets its own from SandboxFor:
//
//	var cluster *harness.Cluster
//
//	func TestMain(m *testing.M) {
//		harness.Main(m, func(ctx context.Context, box *harness.Sandbox) (err error) {
//			cluster, err = box.StartCluster(ctx, harness.ClusterOptions{})
//			return err
//		})
//	}
//
// Programs come from PATH, else from conda-forge, else from their projects'
// releases, and are kept under $DRAGOMAN_CACHE or the user's cache directory.
// A program that cannot be had is an error, never a skipped test.
//
// The package serves this repository's tests and promises no stable API.
package harness
