// Evidence: public game code.
#pragma once

namespace EPathFollowingStatus
{
enum Type : int
{
	Idle,
	Waiting,
	Paused,
	Moving
};
}
