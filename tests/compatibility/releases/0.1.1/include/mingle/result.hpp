// Errors as values. Include mingle.hpp.
#pragma once

#include "../mingle.h"

#include <string>
#include <utility>
#include <vector>

namespace mingle {

/// How a call went: true if it succeeded. A failed call has changed nothing.
class [[nodiscard]] Outcome {
public:
    /// Takes the status of the C call just made on this thread, and keeps its message.
    Outcome(MingleStatus code)
        : code_(code), message_(code == MINGLE_STATUS_OK ? "" : mingle_last_error()) {}

    explicit operator bool() const { return code_ == MINGLE_STATUS_OK; }
    MingleStatus Code() const { return code_; }
    /// The cause of a failure; empty on success.
    const std::string& Message() const { return message_; }

private:
    MingleStatus code_;
    std::string message_;
};

template <class Owned>
class Ref;

/// An outcome with a value. After a failure the value is empty or zero, and still safe to use.
template <class T>
class [[nodiscard]] Result : public Outcome {
public:
    Result(Outcome outcome, T value) : Outcome(std::move(outcome)), value_(std::move(value)) {}

    T& operator*() & { return value_; }
    const T& operator*() const& { return value_; }
    T operator*() && { return std::move(value_); }
    T* operator->() { return &value_; }
    const T* operator->() const { return &value_; }

    /// Leaves what was just added in the world for good, as in `world.AddWall(points).Keep()`.
    /// Without it, the owner in a result that nobody stores removes its object at once.
    Result<Ref<T>> Keep() && {
        Ref<T> kept(value_);
        value_.Release();
        return {*this, kept};
    }

private:
    T value_;
};

namespace detail {

/// Calls `get(arguments..., &value)`.
template <class T, class Function, class... Arguments>
Result<T> Value(Function get, Arguments... arguments) {
    T value{};
    Outcome outcome = get(arguments..., &value);
    return {std::move(outcome), value};
}

/// Calls `get(arguments..., &value, sizeof value)`.
template <class T, class Function, class... Arguments>
Result<T> Struct(Function get, Arguments... arguments) {
    return Value<T>([&](T* value) { return get(arguments..., value, sizeof(T)); });
}

/// Calls `get(arguments..., items, capacity, &count)`, and again if the list had to grow.
template <class T, class Function, class... Arguments>
Outcome Values(std::vector<T>& items, Function get, Arguments... arguments) {
    size_t count = 0;
    MingleStatus status = get(arguments..., items.data(), items.size(), &count);
    if (status == MINGLE_STATUS_BUFFER_TOO_SMALL) {
        items.resize(count);
        status = get(arguments..., items.data(), items.size(), &count);
    }
    if (status == MINGLE_STATUS_OK) items.resize(count);
    return status;
}

/// Like Values, for calls that take an item size.
template <class T, class Function, class... Arguments>
Outcome Structs(std::vector<T>& items, Function get, Arguments... arguments) {
    return Values(items, [&](T* first, size_t capacity, size_t* count) {
        return get(arguments..., first, sizeof(T), capacity, count);
    });
}

} // namespace detail
} // namespace mingle
