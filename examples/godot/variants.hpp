// Godot's values, to and from Mingle's. Godot has Y up and bodies face -Z; Mingle has Z up and
// measures facing from +x. Both are right-handed, in metres.
#pragma once

#include <gdnative_api_struct.gen.h>
#include <mingle.h>

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace binding {

inline const godot_gdnative_core_api_struct* api = nullptr;

constexpr double degrees_per_radian = 57.29577951308232;

/// Owns a godot_variant.
class Variant {
public:
    Variant() { api->godot_variant_new_nil(&value_); }
    explicit Variant(const godot_variant* other) { api->godot_variant_new_copy(&value_, other); }
    Variant(const Variant& other) : Variant(&other.value_) {}
    Variant& operator=(const Variant&) = delete;
    ~Variant() { api->godot_variant_destroy(&value_); }

    static Variant OfId(uint64_t id) {
        return Made(api->godot_variant_new_int, static_cast<int64_t>(id));
    }
    static Variant OfReal(double number) { return Made(api->godot_variant_new_real, number); }
    static Variant OfFacing(float degrees) { return OfReal((degrees - 90) / degrees_per_radian); }

    static Variant OfVelocity(MingleVec2 velocity) {
        godot_vector3 vector;
        api->godot_vector3_new(&vector, velocity.x, 0, -velocity.y);
        return Made(api->godot_variant_new_vector3, &vector);
    }

    static Variant OfText(const std::string& utf8) {
        godot_string text = api->godot_string_chars_to_utf8(utf8.c_str());
        Variant made = Made(api->godot_variant_new_string, &text);
        api->godot_string_destroy(&text);
        return made;
    }

    static Variant OfList(const std::vector<Variant>& items) {
        godot_array array;
        api->godot_array_new(&array);
        for (const Variant& item : items)
            api->godot_array_append(&array, &item.value_);
        Variant made = Made(api->godot_variant_new_array, &array);
        api->godot_array_destroy(&array);
        return made;
    }

    static Variant OfFields(std::initializer_list<std::pair<const char*, Variant>> fields) {
        godot_dictionary dictionary;
        api->godot_dictionary_new(&dictionary);
        for (const auto& field : fields) {
            const Variant key = OfText(field.first);
            api->godot_dictionary_set(&dictionary, &key.value_, &field.second.value_);
        }
        Variant made = Made(api->godot_variant_new_dictionary, &dictionary);
        api->godot_dictionary_destroy(&dictionary);
        return made;
    }

    uint64_t Id() const { return static_cast<uint64_t>(api->godot_variant_as_int(&value_)); }
    double Real() const { return api->godot_variant_as_real(&value_); }
    float Facing() const { return static_cast<float>(Real() * degrees_per_radian + 90); }

    MingleVec3 Position() const {
        const godot_vector3 vector = api->godot_variant_as_vector3(&value_);
        const auto along = [&](auto axis) { return api->godot_vector3_get_axis(&vector, axis); };
        return {along(GODOT_VECTOR3_AXIS_X), -along(GODOT_VECTOR3_AXIS_Z),
                along(GODOT_VECTOR3_AXIS_Y)};
    }

    std::string Text() const {
        godot_string text = api->godot_variant_as_string(&value_);
        godot_char_string bytes = api->godot_string_utf8(&text);
        std::string utf8 = api->godot_char_string_get_data(&bytes);
        api->godot_char_string_destroy(&bytes);
        api->godot_string_destroy(&text);
        return utf8;
    }

    std::vector<Variant> List() const {
        godot_array array = api->godot_variant_as_array(&value_);
        std::vector<Variant> items;
        for (int index = 0; index < api->godot_array_size(&array); index++)
            items.emplace_back(api->godot_array_operator_index_const(&array, index));
        api->godot_array_destroy(&array);
        return items;
    }

    /// A copy for Godot to own.
    godot_variant Copy() const {
        godot_variant copy;
        api->godot_variant_new_copy(&copy, &value_);
        return copy;
    }

private:
    // A nil holds nothing, so it can be written over.
    template <class Make, class Value>
    static Variant Made(Make make, Value value) {
        Variant made;
        make(&made.value_, value);
        return made;
    }

    godot_variant value_;
};

} // namespace binding
