// Evidence: public game code.
#pragma once

#include "GameFramework/Controller.h"

namespace EPathFollowingStatus
{
enum Type : int;
}

class AAIController : public AController
{
	STAND_IN_CLASS(AAIController, AController)

	EPathFollowingStatus::Type GetMoveStatus() const;
	void StopMovement() override { StandInPath.clear(); }

	/** What the AI Move To node does. */
	void StandInMoveTo(const FVector& Destination);

	std::vector<FVector> StandInPath;
};
