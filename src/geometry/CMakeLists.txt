target_sources(tickpoint PRIVATE
    bodies.c camera.c heightfield.c heightfield_ray.c outline_store.c path.c prepared.c probe.c project.c scene.c
    shape.c things.c things_grid.c things_query.c view.c)
