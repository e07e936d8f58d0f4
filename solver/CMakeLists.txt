bagh_layer(solver USES engine CORE solve slices steps sliding plan tasks CORE_USES db)
bagh_vector_kernels(bagh_solver_core)
