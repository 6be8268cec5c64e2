target_sources(tickpoint PRIVATE
    camera.c heightfield.c outline.c outline_store.c scene.c shape.c things.c things_index.c things_query.c view.c)
