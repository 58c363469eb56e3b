// Debug drawing, markers, the panorama and the paper's equations, from C.
#include "../support.h"

static void drawing_has_each_shape(MingleWorld* world) {
    const MingleAgentId agent = agent_at(world, at(1, 2));
    const MingleDebugLayer layers = MINGLE_DEBUG_LAYER_BODIES | MINGLE_DEBUG_LAYER_LABELS;
    MingleDebugItem items[3];
    size_t count = 0;
    play(world, 1);
    OK(mingle_debug_draw(world, layers, items, sizeof items[0], 3, &count));
    // A refused call must not take back the text that the last one lent.
    REFUSED(mingle_debug_draw(world, MINGLE_DEBUG_LAYER_ALL, NULL, sizeof items[0], 0, &count),
            BUFFER_TOO_SMALL, "capacity");
    EXPECT(count > 3);
    EXPECT(items[0].shape == MINGLE_DEBUG_SHAPE_CIRCLE && items[0].radius == 0.25f);
    EXPECT(items[1].shape == MINGLE_DEBUG_SHAPE_LINE && items[1].end.x > items[1].position.x);
    EXPECT(items[2].shape == MINGLE_DEBUG_SHAPE_LABEL && strcmp(items[2].text, "Idle") == 0);
    EXPECT(items[1].layer == MINGLE_DEBUG_LAYER_BODIES &&
           items[2].layer == MINGLE_DEBUG_LAYER_LABELS);

    MingleMarker markers[1024];
    OK(mingle_get_markers(world, agent, markers, sizeof markers[0], COUNT(markers), &count));
    EXPECT(count > 0 && markers[0].share > 0);
    CLOSE(markers[0].position.y, 2, 2);
}

static void the_panorama_places_and_orders(MingleWorld* world) {
    const MingleAgentId close = agent_at(world, at(0, -1.6)), distant = agent_at(world, at(-9, 0));
    MinglePanoramaDef panorama = mingle_panorama_def_default();
    MingleSprite sprites[2];
    size_t count = 0;
    OK(mingle_project_agent(world, &panorama, close, sprites, sizeof sprites[0]));
    // A quarter of a turn clockwise, and 45 degrees below the horizon.
    CLOSE(sprites[0].x, 1024, 0.5);
    CLOSE(sprites[0].y, 1536, 0.5);
    EXPECT(sprites[0].agent == close && sprites[0].zone == 1 && sprites[0].width > 0);

    OK(mingle_view_panorama(world, &panorama, 1000, 2000, sprites, sizeof sprites[0], 2, &count));
    EXPECT(count == 2 && sprites[0].agent == distant && sprites[1].order == 1);
    CLOSE(sprites[1].x, 24, 0.5);
    panorama.zones = 0;
    REFUSED(mingle_check_panorama_def(&panorama), INVALID, "zones");

    OK(mingle_set_scrolling(world, 1));
    go_to(world, distant, at(-50, 0));
    play(world, 4);
    CLOSE(state_of(world, distant).velocity.x, -0.4, 0.05);
}

static void the_equations_give_their_values(void) {
    const MingleVec2 ahead = {1, 0}, behind = {-1, 0}, markers[2] = {{0.5f, 0.5f}, {0.5f, -0.5f}};
    MingleVec2 movement;
    float value = 9;
    OK(mingle_paper_direction_weight(ahead, behind, &value));
    CLOSE(value, 0, 1e-6);
    OK(mingle_paper_most_markers(10, 1, &value));
    EXPECT(value > 10);
    OK(mingle_paper_comfort(5, 20, &value));
    CLOSE(value, 0.25, 1e-6);
    OK(mingle_paper_comfort_bias(1, &value));
    CLOSE(value, 1, 1e-6);
    OK(mingle_paper_extraversion_weight(0.5f, 1, 1, &value));
    CLOSE(value, 0.5, 1e-6);
    OK(mingle_paper_movement(ahead, markers, 2, 1, 1, &movement));
    CLOSE(movement.x, 0.5, 1e-6);
    CLOSE(movement.y, 0, 1e-6);
    REFUSED(mingle_paper_comfort(1, NAN, &value), INVALID, "most");
}

int main(void) {
    with_world(drawing_has_each_shape);
    with_world(the_panorama_places_and_orders);
    the_equations_give_their_values();
    return 0;
}
