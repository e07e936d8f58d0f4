bagh_layer(solver USES engine db)
bagh_vector_kernels(bagh_solver)
