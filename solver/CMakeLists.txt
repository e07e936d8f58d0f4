bagh_layer(solver USES engine CORE solve plan retrograde CORE_USES db)
bagh_vector_kernels(bagh_solver_core)
