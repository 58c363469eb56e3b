#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

class AActor;
class UVHSocialGroups;

/**
 * Keeps one actor's pose and its agent's in step. A hosted actor is moved by its movement component or by the game,
 * and reports its pose. Any other is placed where the library says, and so is a pawn on a seat, whose collision would
 * keep it out.
 */
class FMingleDriver
{
public:
	FMingleDriver() = default;
	explicit FMingleDriver(const UVHSocialGroups& Agent);

	/** The facing of the body's front, in the library's terms. */
	static float FacingOf(const UVHSocialGroups& Agent);

	/** Mends, or names, what would keep an actor from moving as players should see it. */
	static void Prepare(const UVHSocialGroups& Agent);

	bool IsHosted() const { return bHosted && !bOnSeat; }
	MingleControl GetControl() const { return IsHosted() ? MINGLE_CONTROL_HOST : MINGLE_CONTROL_MINGLE; }

	/** Hands the body over if Moved By Game has changed, or if the agent is getting onto a seat or is off it. */
	void ChooseControl(MingleWorld* Core, const MingleAgentState& State, const UVHSocialGroups& Agent);

	/** Lets a pawn that was carried onto a seat walk again, wherever it is. The library is not told. */
	void LeaveSeat(AActor& Actor);

	/** Tells the library what the game has done to the actor. A hosted actor's pose is added to Reports. */
	void Report(MingleWorld* Core, MingleAgentId Id, const UVHSocialGroups& Agent, TArray<MinglePoseReport>& Reports);

	/** Gives a pawn its movement input and its yaw, unless the game or the engine steers it. */
	void Steer(
		const MingleWorld* Core, const MingleAgentState& State, const UVHSocialGroups& Agent, float DeltaTime) const;

	/** Puts the actor where the library has it. With bTracesFloor, the level's collision gives the height. */
	void Carry(const MingleAgentState& State, const UVHSocialGroups& Agent, bool bTracesFloor);

	/** Teleports the actor. Yaw is that of the body's front. */
	void Place(const UVHSocialGroups& Agent, const FVector& NewFeet, double NewYaw);

private:
	void ReportEngineMove(MingleWorld* Core, MingleAgentId Id, const UVHSocialGroups& Agent);

	/** Sets Seat and SeatReach, which is 0 unless the agent is near a slot of its own that is a seat, or is off the
	 * walkable ground. */
	void FindSeat(const MingleWorld* Core, const MingleAgentState& State);

	bool bHosted = false;
	bool bInEngineMove = false;

	/** Whether the body is within SeatReach of Seat, and is carried for that reason. */
	bool bOnSeat = false;
	FVector Seat = FVector::ZeroVector;
	double SeatReach = 0.0;

	/** Where the actor was last put, to notice when the game has moved or turned it. */
	FVector Feet = FVector::ZeroVector;
	double Yaw = 0.0;

	/** The library's height for it in the last frame. */
	double LibraryHeight = 0.0;
};
