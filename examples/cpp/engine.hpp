// The part that a real engine brings: bodies with inertia, a player, and frames of uneven length.
#pragma once

#include <algorithm>
#include <cmath>
#include <random>

namespace engine {

/// A character's body, in metres, seconds and degrees.
struct Body {
    double x = 0, y = 0;
    float facing = 0;
    double velocity_x = 0, velocity_y = 0;

    /// Gets as near to the wanted velocity as its legs allow, and moves.
    void Drive(double wanted_x, double wanted_y, double dt) {
        constexpr double acceleration = 6;
        const double change_x = wanted_x - velocity_x, change_y = wanted_y - velocity_y;
        const double most = acceleration * dt;
        const double share = most / std::max(std::hypot(change_x, change_y), most);
        velocity_x += change_x * share;
        velocity_y += change_y * share;
        x += velocity_x * dt;
        y += velocity_y * dt;
    }
};

/// Stands in for a gamepad: the player walks up to the origin, listens, and walks away.
inline void DrivePlayer(Body& player, double time, double dt) {
    constexpr double pace = 1.3, listening_spot = -1.7, leaving_time = 22;
    const bool is_leaving = time > leaving_time;
    player.facing = is_leaving ? 180 : 0;
    player.Drive(is_leaving ? -pace : player.x < listening_spot ? pace : 0, 0, dt);
}

/// Frames at anything from 60 to 90 a second.
class FrameClock {
public:
    double NextFrame() { return 1.0 / static_cast<double>(60 + jitter_() % 31); }

private:
    std::minstd_rand jitter_;
};

} // namespace engine
