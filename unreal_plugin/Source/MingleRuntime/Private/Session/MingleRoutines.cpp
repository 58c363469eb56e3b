#include "Session/MingleRoutines.h"

void FMingleRoutines::Replace(AMingleDirectingActor* Actor, uint64 OldId, uint64 NewId)
{
	if (OldId == 0)
	{
		return;
	}
	const auto HasNoRoutine = [this](const MinglePose& Pose)
	{
		int32_t Step = -1;
		mingle_get_routine_step_index(Core, Pose.agent, &Step);
		return Step < 0;
	};
	// Its followers are those who have a routine now, and none once it is removed.
	TArray<MinglePose> Everybody;
	Mingle::ReadAll(Core, Everybody, mingle_get_poses);
	Everybody.RemoveAll(HasNoRoutine);
	mingle_remove_routine(Core, OldId);

	MingleGoal Goal = mingle_goal_default();
	Goal.kind = MINGLE_GOAL_KIND_ROUTINE;
	Goal.routine = NewId;
	for (const MinglePose& Pose : Everybody)
	{
		if (NewId != 0 && HasNoRoutine(Pose))
		{
			mingle_set_goal(Core, Pose.agent, &Goal);
		}
	}
}
