// A GDNative class, MingleWorld, with the calls that main.gd needs. A refused call logs its cause.
#include "variants.hpp"

#include <mingle.hpp>

namespace binding {
namespace {

using Arguments = const std::vector<Variant>&;

struct Instance {
    mingle::World world = *mingle::World::Create();
    std::vector<MingleEvent> events;

    operator MingleWorld*() const { return world.Handle(); }
};

Variant Logged(const mingle::Outcome& outcome) {
    if (!outcome) api->godot_print_error(outcome.Message().c_str(), "Mingle", __FILE__, __LINE__);
    return {};
}

/// Scripts keep plain ids, and the world frees everything in the end.
template <class Owner>
Variant IdOf(mingle::Result<Owner> added) {
    Logged(added);
    return Variant::OfId(added->Release());
}

Variant AddAgent(Instance& self, Arguments in) {
    MingleAgentDef def = mingle_agent_def_default();
    def.position = in[0].Position();
    def.control = MINGLE_CONTROL_HOST;
    return IdOf(self.world.AddAgent(def));
}

Variant AddUser(Instance& self, Arguments in) {
    MingleUserDef def = mingle_user_def_default();
    def.position = in[0].Position();
    def.presence = MINGLE_PRESENCE_NORMAL_LIFE;
    return IdOf(self.world.AddUser(def));
}

Variant AddGroup(Instance& self, Arguments in) {
    std::vector<MingleAgentId> members;
    for (const Variant& member : in[1].List())
        members.push_back(member.Id());
    MingleGroupDef def = mingle_group_def_default();
    def.position = in[0].Position();
    def.members = members.data();
    def.member_count = members.size();
    return IdOf(self.world.AddGroup(def));
}

Variant SetDialogue(Instance& self, Arguments in) {
    std::vector<std::string> sounds;
    for (const Variant& sound : in[1].List())
        sounds.push_back(sound.Text());
    std::vector<MingleLine> lines(sounds.size(), mingle_line_default());
    for (size_t index = 0; index < lines.size(); index++) {
        lines[index].audio = sounds[index].c_str();
        lines[index].seconds = static_cast<float>(in[2].Real());
    }
    return Logged(mingle_set_dialogue(self, in[0].Id(), nullptr, lines.data(), lines.size()));
}

Variant JoinGroup(Instance& self, Arguments in) {
    return Logged(mingle_join_group(self, in[0].Id(), in[1].Id()));
}

Variant LeaveGroup(Instance& self, Arguments in) {
    return Logged(mingle_leave_group(self, in[0].Id()));
}

Variant GoTo(Instance& self, Arguments in) {
    MingleGoal goal = mingle_goal_default();
    goal.kind = MINGLE_GOAL_KIND_GO_TO;
    goal.point = in[1].Position();
    return Logged(mingle_set_goal(self, in[0].Id(), &goal));
}

Variant ReportPose(Instance& self, Arguments in) {
    const MinglePoseReport report = {in[0].Id(), in[1].Position(), in[2].Facing(), false, {}};
    return Logged(mingle_report_poses(self, &report, sizeof report, 1));
}

Variant MoveUser(Instance& self, Arguments in) {
    return Logged(mingle_move_user(self, in[0].Id(), in[1].Position(), in[2].Facing()));
}

Variant Step(Instance& self, Arguments in) {
    return Logged(self.world.Step(in[0].Real()));
}

Variant GetWanted(Instance& self, Arguments in) {
    MingleAgentState state{};
    Logged(mingle_get_agent(self, in[0].Id(), &state, sizeof state));
    return Variant::OfFields({{"velocity", Variant::OfVelocity(state.wanted_velocity)},
                              {"yaw", Variant::OfFacing(state.wanted_facing)}});
}

/// An event's kind, and the detail that goes with it.
std::pair<const char*, std::string> Words(const MingleEvent& event) {
    static const char* const user_states[] = {"Idle", "Gazing", "InGroup", "Leaving"};
    const bool is_blocked = event.stuck_reason == MINGLE_STUCK_REASON_BLOCKED;
    switch (event.kind) {
    case MINGLE_EVENT_KIND_USER_STATE: return {"user_state", user_states[event.user_state]};
    case MINGLE_EVENT_KIND_JOINED: return {"joined", ""};
    case MINGLE_EVENT_KIND_LEFT: return {"left", ""};
    case MINGLE_EVENT_KIND_PRELOAD: return {"preload", event.file};
    case MINGLE_EVENT_KIND_LINE_STARTED: return {"line_started", std::to_string(event.line)};
    case MINGLE_EVENT_KIND_LINE_FINISHED: return {"line_finished", std::to_string(event.line)};
    case MINGLE_EVENT_KIND_DIALOGUE_FINISHED: return {"dialogue_finished", ""};
    case MINGLE_EVENT_KIND_ARRIVED: return {"arrived", ""};
    case MINGLE_EVENT_KIND_STUCK: return {"stuck", is_blocked ? "blocked" : "other"};
    default: return {"other", std::to_string(event.kind)};
    }
}

Variant TakeEvents(Instance& self, Arguments) {
    if (const mingle::Outcome taken = self.world.TakeEvents(self.events); !taken) {
        self.events.clear();
        Logged(taken);
    }
    std::vector<Variant> list;
    for (const MingleEvent& event : self.events) {
        const auto [kind, detail] = Words(event);
        list.push_back(Variant::OfFields({{"time", Variant::OfReal(event.time)},
                                          {"kind", Variant::OfText(kind)},
                                          {"detail", Variant::OfText(detail)},
                                          {"agent", Variant::OfId(event.agent)},
                                          {"group", Variant::OfId(event.group)}}));
    }
    return Variant::OfList(list);
}

struct Method {
    const char* name;
    int argument_count;
    Variant (*call)(Instance&, Arguments);
};

Method methods[] = {
    {"add_agent", 1, AddAgent},   {"add_user", 1, AddUser},
    {"add_group", 2, AddGroup},   {"set_dialogue", 3, SetDialogue},
    {"join_group", 2, JoinGroup}, {"leave_group", 1, LeaveGroup},
    {"go_to", 2, GoTo},           {"report_pose", 3, ReportPose},
    {"move_user", 3, MoveUser},   {"step", 1, Step},
    {"get_wanted", 1, GetWanted}, {"take_events", 0, TakeEvents},
};

godot_variant Dispatch(godot_object*, void* data, void* self, int count, godot_variant** values) {
    const Method& method = *static_cast<const Method*>(data);
    if (count != method.argument_count) {
        api->godot_print_error("wrong number of arguments", method.name, __FILE__, __LINE__);
        return Variant().Copy();
    }
    const std::vector<Variant> arguments(values, values + count);
    return method.call(*static_cast<Instance*>(self), arguments).Copy();
}

void Register(const godot_gdnative_ext_nativescript_api_struct& script, void* library) {
    const auto create = [](godot_object*, void*) -> void* { return new Instance; };
    const auto destroy = [](godot_object*, void*, void* self) {
        delete static_cast<Instance*>(self);
    };
    script.godot_nativescript_register_class(library, "MingleWorld", "Reference",
                                             {create, nullptr, nullptr},
                                             {destroy, nullptr, nullptr});
    for (Method& method : methods) {
        script.godot_nativescript_register_method(library, "MingleWorld", method.name,
                                                  {GODOT_METHOD_RPC_MODE_DISABLED},
                                                  {Dispatch, &method, nullptr});
    }
}

} // namespace

extern "C" GDN_EXPORT void godot_gdnative_init(godot_gdnative_init_options* options) {
    api = options->api_struct;
}

extern "C" GDN_EXPORT void godot_gdnative_terminate(godot_gdnative_terminate_options*) {
    api = nullptr;
}

extern "C" GDN_EXPORT void godot_nativescript_init(void* library) {
    for (unsigned index = 0; index < api->num_extensions; index++) {
        const godot_gdnative_api_struct* extension = api->extensions[index];
        if (extension->type != GDNATIVE_EXT_NATIVESCRIPT) continue;
        Register(*reinterpret_cast<const godot_gdnative_ext_nativescript_api_struct*>(extension),
                 library);
    }
}

} // namespace binding
