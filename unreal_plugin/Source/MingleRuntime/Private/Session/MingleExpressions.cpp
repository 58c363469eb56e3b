#include "Session/MingleExpressions.h"

#include "GameFramework/Pawn.h"
#include "Library/MingleUnits.h"
#include "Session/MingleAgents.h"
#include "Session/MingleUsers.h"
#include "VHBodyLanguage.h"
#include "VHSocialGroups.h"

MingleStatus FMingleExpressions::ReportLoudness(MingleAgentId Id, float Loudness)
{
	Enable();
	return mingle_report_loudness(Core, Id, Loudness);
}

void FMingleExpressions::Show(MingleAgentId Id, float DeltaTime)
{
	const UVHSocialGroups* Agent = Agents.Find(Id);
	UVHBodyLanguage* BodyLanguage = Agent ? Agent->BodyLanguage.Get() : nullptr;
	if (!BodyLanguage)
	{
		return;
	}
	Enable();
	MingleExpression Read = {};
	mingle_get_expression(Core, Id, &Read, sizeof(Read));

	FMingleExpression Expression;
	Expression.ConversationRole = static_cast<EMingleConversationRole>(Read.role);
	Expression.TurnElapsed = Read.turn_elapsed;
	Expression.TurnRemaining = Read.turn_remaining;
	Expression.Cue = static_cast<EMingleExpressionCue>(Read.cue);
	Expression.CueStrength = Read.cue_strength;
	if (Read.cue_target == MINGLE_GAZE_TARGET_AGENT)
	{
		Expression.CueTarget = Agents.FindActor(Read.cue_target_id);
	}
	else if (Read.cue_target == MINGLE_GAZE_TARGET_USER)
	{
		Expression.CueTarget = Users.FindPawn(Read.cue_target_id);
	}
	Expression.Nod = Read.nod;
	Expression.MouthOpen = Read.mouth_open;
	// The library counts these three to the left.
	Expression.Sway = Mingle::ToLocation({Read.sway.x, Read.sway.y, 0.0});
	Expression.WeightShift = -Read.weight_shift;
	Expression.ShoulderYaw = -Read.shoulder_yaw;
	BodyLanguage->Publish(Expression, Read.cue_time, DeltaTime);
}

void FMingleExpressions::Enable()
{
	if (!bEnabled)
	{
		bEnabled = true;
		mingle_set_expression_enabled(Core, true);
	}
}
