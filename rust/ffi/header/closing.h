/// Whether the library that was loaded has everything that this header declares.
static inline MingleBool mingle_library_is_compatible(void) {
    return mingle_abi_version() >= MINGLE_ABI_VERSION;
}

/*
 * Each function below returns a struct that holds its defaults. They are compiled into the caller,
 * so that a later library never writes more than the caller's struct can hold. If the library is
 * too old to fill the struct, the call that is given the struct says so.
 */
#define MINGLE_DEFINE_DEFAULT(Type, name, init) \
    static inline Type name(void) {             \
        Type value;                             \
        memset(&value, 0, sizeof value);        \
        value.struct_size = sizeof value;       \
        init(&value, sizeof value);             \
        return value;                           \
    }

MINGLE_DEFINE_DEFAULT(MingleWorldDef, mingle_world_def_default, mingle_world_def_init)
MINGLE_DEFINE_DEFAULT(MingleJobSystem, mingle_job_system_default, mingle_job_system_init)
MINGLE_DEFINE_DEFAULT(MingleAgentDef, mingle_agent_def_default, mingle_agent_def_init)
MINGLE_DEFINE_DEFAULT(MingleTraits, mingle_traits_default, mingle_traits_init)
MINGLE_DEFINE_DEFAULT(MingleGoal, mingle_goal_default, mingle_goal_init)
MINGLE_DEFINE_DEFAULT(MingleUserDef, mingle_user_def_default, mingle_user_def_init)
MINGLE_DEFINE_DEFAULT(MingleGroupDef, mingle_group_def_default, mingle_group_def_init)
MINGLE_DEFINE_DEFAULT(MingleGroupSettings, mingle_group_settings_default,
                      mingle_group_settings_init)
MINGLE_DEFINE_DEFAULT(MingleGroupSettings, mingle_group_settings_natural,
                      mingle_group_settings_init_natural)
MINGLE_DEFINE_DEFAULT(MingleSpawnDef, mingle_spawn_def_default, mingle_spawn_def_init)
MINGLE_DEFINE_DEFAULT(MingleDialogueSettings, mingle_dialogue_settings_default,
                      mingle_dialogue_settings_init)
MINGLE_DEFINE_DEFAULT(MingleLine, mingle_line_default, mingle_line_init)
MINGLE_DEFINE_DEFAULT(MingleSlotDef, mingle_slot_def_default, mingle_slot_def_init)
MINGLE_DEFINE_DEFAULT(MingleAudience, mingle_audience_default, mingle_audience_init)
MINGLE_DEFINE_DEFAULT(MinglePlaceDef, mingle_place_def_default, mingle_place_def_init)
MINGLE_DEFINE_DEFAULT(MingleRoutineStep, mingle_routine_step_default, mingle_routine_step_init)
MINGLE_DEFINE_DEFAULT(MingleRoutineDef, mingle_routine_def_default, mingle_routine_def_init)
MINGLE_DEFINE_DEFAULT(MingleSourceDef, mingle_source_def_default, mingle_source_def_init)
MINGLE_DEFINE_DEFAULT(MingleStimulusDef, mingle_stimulus_def_default, mingle_stimulus_def_init)
MINGLE_DEFINE_DEFAULT(MingleGroundDef, mingle_ground_def_default, mingle_ground_def_init)
MINGLE_DEFINE_DEFAULT(MingleLinkDef, mingle_link_def_default, mingle_link_def_init)
MINGLE_DEFINE_DEFAULT(MingleZoneDef, mingle_zone_def_default, mingle_zone_def_init)
MINGLE_DEFINE_DEFAULT(MinglePanoramaDef, mingle_panorama_def_default, mingle_panorama_def_init)
MINGLE_DEFINE_DEFAULT(MingleFaceReadOptions, mingle_face_read_options_default,
                      mingle_face_read_options_init)

#undef MINGLE_DEFINE_DEFAULT

#endif /* MINGLE_H */
