#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

class AActor;

/** Who moves an agent's actor while it is on a link. */
class FMingleCrossing
{
public:
	/** Takes up an event that says that the actor's agent has entered a link. Only a hosted actor needs carrying. */
	void Begin(const MingleWorld* Core, const MingleEvent& Entered, AActor& Actor, bool bHosted);
	/** Puts a pawn that is carried at the exit, and then ends the crossing. */
	void Complete(AActor& Actor);
	/** Ends the crossing wherever the actor is. */
	void Abandon(AActor& Actor);

	/** Whether a pawn follows the library's position, in place of its movement component. */
	bool IsCarried() const { return bCarried; }
	/** Whether the game moves the actor, so that the plugin must not. */
	bool IsPlayedByGame() const { return bPlayedByGame; }

private:
	bool bCarried = false;
	bool bPlayedByGame = false;
	FVector ExitLocation = FVector::ZeroVector;
};

namespace Mingle
{
/**
 * In a world that has just been loaded, puts each agent that is on a link at the nearest end of one. The game's side of
 * a crossing is in no snapshot, so the crossing cannot go on.
 */
void TakeAgentsOffLinks(MingleWorld* Core);
}
