target_sources(tickpoint PRIVATE
    bodies.c camera.c heightfield.c outline.c outline_store.c prepared.c scene.c shape.c things.c things_grid.c
    things_query.c view.c)
