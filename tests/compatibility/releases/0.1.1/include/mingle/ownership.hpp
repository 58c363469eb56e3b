// What every owner is made of, and handles that own nothing. Include mingle.hpp.
#pragma once

#include "result.hpp"

#include <memory>

namespace mingle {

namespace detail {

/// Owns one id. Owners and their world may be destroyed in any order: calls on an empty owner, or
/// on one whose world is gone, return MINGLE_STATUS_NULL_POINTER.
template <MingleStatus (*remove)(MingleWorld*, uint64_t)>
class Owner {
public:
    Owner() = default;
    Owner(std::weak_ptr<MingleWorld> world, uint64_t id) : world_(std::move(world)), id_(id) {}
    Owner(Owner&& other) noexcept
        : world_(std::move(other.world_)), id_(other.Release()), is_owner_(other.is_owner_) {}
    Owner& operator=(Owner other) noexcept {
        world_.swap(other.world_);
        std::swap(id_, other.id_);
        std::swap(is_owner_, other.is_owner_);
        return *this;
    }
    // The world may have removed it already, as when an agent exits.
    ~Owner() {
        if (id_ != 0 && is_owner_) remove(Locked().get(), id_);
    }

    /// The id that events and states use; 0 if the owner is empty.
    uint64_t Id() const { return id_; }

    /// Gives up the id, and leaves what it names in the world.
    uint64_t Release() noexcept {
        world_.reset();
        return std::exchange(id_, 0);
    }

protected:
    std::shared_ptr<MingleWorld> Locked() const { return world_.lock(); }

    template <class Function, class... Arguments>
    Outcome Call(Function function, Arguments... arguments) const {
        return function(Locked().get(), id_, arguments...);
    }

    template <class T, class Function>
    Result<T> Get(Function get) const {
        return Struct<T>(get, Locked().get(), id_);
    }

    /// Worlds give out the same ids, so one from another world must never be passed on.
    template <class Other>
    uint64_t IdOf(const Other& other) const {
        return Locked() == other.Locked() ? other.Id() : 0;
    }

private:
    template <MingleStatus (*)(MingleWorld*, uint64_t)>
    friend class Owner;
    template <class>
    friend class mingle::Ref;

    std::weak_ptr<MingleWorld> world_;
    uint64_t id_ = 0;
    bool is_owner_ = true;
};

} // namespace detail

/// A handle with the methods of an owner type, which can be copied and removes nothing. Its calls
/// fail once its object or its world is gone.
template <class Owned>
class Ref : public Owned {
public:
    Ref() = default;
    Ref(std::weak_ptr<MingleWorld> world, uint64_t id) : Owned(std::move(world), id) {
        this->is_owner_ = false;
    }
    Ref(const Owned& owner) : Ref(owner.world_, owner.id_) {}
    Ref(const Ref& other) : Ref(other.world_, other.id_) {}
    /// An owner that is about to be destroyed would take the object with it. Use Result::Keep.
    Ref(Owned&& owner) = delete;
    Ref(Ref&& other) noexcept = default;
    Ref& operator=(Ref other) noexcept {
        Owned::operator=(std::move(other));
        return *this;
    }
};

} // namespace mingle
