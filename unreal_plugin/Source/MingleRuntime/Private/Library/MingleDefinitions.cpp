#include "Library/MingleDefinitions.h"

#include "Library/MingleUnits.h"
#include "MingleExpression.h"
#include "MingleFaceTypes.h"
#include "SocialGroup.h"
#include "Sound/SoundBase.h"

// Enumerations cross by a cast.
#define MINGLE_SAME(Enumerator, Constant) static_assert(static_cast<uint32>(Enumerator) == Constant)
MINGLE_SAME(EMingleGender::Female, MINGLE_GENDER_FEMALE);
MINGLE_SAME(EMingleGender::Male, MINGLE_GENDER_MALE);
MINGLE_SAME(EMingleUserState::Gazing, MINGLE_USER_STATE_GAZING);
MINGLE_SAME(EMingleUserState::InGroup, MINGLE_USER_STATE_IN_GROUP);
MINGLE_SAME(EMingleUserState::Leaving, MINGLE_USER_STATE_LEAVING);
MINGLE_SAME(EMinglePresence::BioCrowds, MINGLE_PRESENCE_BIO_CROWDS);
MINGLE_SAME(EMinglePresence::NormalLife, MINGLE_PRESENCE_NORMAL_LIFE);
MINGLE_SAME(EMingleSteeringModel::Paper, MINGLE_STEERING_MODEL_PAPER);
MINGLE_SAME(EMinglePassingSide::Left, MINGLE_PASSING_SIDE_LEFT);
MINGLE_SAME(EMinglePassingSide::Either, MINGLE_PASSING_SIDE_EITHER);
MINGLE_SAME(EMingleActivity::Walking, MINGLE_ACTIVITY_WALKING);
MINGLE_SAME(EMingleActivity::Turning, MINGLE_ACTIVITY_TURNING);
MINGLE_SAME(EMingleActivity::LookingAround, MINGLE_ACTIVITY_LOOKING_AROUND);
MINGLE_SAME(EMingleAgentStatus::Underway, MINGLE_AGENT_STATUS_UNDERWAY);
MINGLE_SAME(EMingleAgentStatus::WaitingForRoute, MINGLE_AGENT_STATUS_WAITING_FOR_ROUTE);
MINGLE_SAME(EMingleAgentStatus::Arrived, MINGLE_AGENT_STATUS_ARRIVED);
MINGLE_SAME(EMingleAgentStatus::MakingWay, MINGLE_AGENT_STATUS_MAKING_WAY);
MINGLE_SAME(EMingleAgentStatus::Resting, MINGLE_AGENT_STATUS_RESTING);
MINGLE_SAME(EMingleAgentStatus::Knocked, MINGLE_AGENT_STATUS_KNOCKED);
MINGLE_SAME(EMingleAgentStatus::Stuck, MINGLE_AGENT_STATUS_STUCK);
MINGLE_SAME(EMingleAgentStatus::WaitingForLink, MINGLE_AGENT_STATUS_WAITING_FOR_LINK);
MINGLE_SAME(EMingleAgentStatus::OnLink, MINGLE_AGENT_STATUS_ON_LINK);
MINGLE_SAME(EMingleAgentStatus::WaitingForPassage, MINGLE_AGENT_STATUS_WAITING_FOR_PASSAGE);
MINGLE_SAME(EMingleAgentStatus::Queueing, MINGLE_AGENT_STATUS_QUEUEING);
MINGLE_SAME(EMingleAgentStatus::WaitingForSlot, MINGLE_AGENT_STATUS_WAITING_FOR_SLOT);
MINGLE_SAME(EMingleAgentStatus::UsingSlot, MINGLE_AGENT_STATUS_USING_SLOT);
MINGLE_SAME(EMingleAgentStatus::Seated, MINGLE_AGENT_STATUS_SEATED);
MINGLE_SAME(EMingleAgentStatus::Watching, MINGLE_AGENT_STATUS_WATCHING);
MINGLE_SAME(EMingleAgentStatus::Reacting, MINGLE_AGENT_STATUS_REACTING);
MINGLE_SAME(EMingleAgentStatus::WaitingForLeader, MINGLE_AGENT_STATUS_WAITING_FOR_LEADER);
MINGLE_SAME(EMinglePosture::Seated, MINGLE_POSTURE_SEATED);
MINGLE_SAME(EMinglePosture::Leaning, MINGLE_POSTURE_LEANING);
MINGLE_SAME(EMingleUseFailure::Unreachable, MINGLE_USE_FAILURE_UNREACHABLE);
MINGLE_SAME(EMingleUseFailure::Blocked, MINGLE_USE_FAILURE_BLOCKED);
MINGLE_SAME(EMingleUseFailure::PlaceRemoved, MINGLE_USE_FAILURE_PLACE_REMOVED);
MINGLE_SAME(EMingleResponse::Face, MINGLE_RESPONSE_FACE);
MINGLE_SAME(EMingleResponse::Flee, MINGLE_RESPONSE_FLEE);
MINGLE_SAME(EMingleStuckReason::NoRoute, MINGLE_STUCK_REASON_NO_ROUTE);
MINGLE_SAME(EMingleStuckReason::OtherFloor, MINGLE_STUCK_REASON_OTHER_FLOOR);
MINGLE_SAME(EMingleStuckReason::GoalTaken, MINGLE_STUCK_REASON_GOAL_TAKEN);
MINGLE_SAME(EMingleStuckReason::Crowded, MINGLE_STUCK_REASON_CROWDED);
MINGLE_SAME(EMingleStuckReason::Blocked, MINGLE_STUCK_REASON_BLOCKED);
MINGLE_SAME(EMingleHoldUp::NoRoom, MINGLE_HOLD_UP_NO_ROOM);
MINGLE_SAME(EMingleHoldUp::GroupStuck, MINGLE_HOLD_UP_GROUP_STUCK);
MINGLE_SAME(EMingleHoldUp::StoppedShort, MINGLE_HOLD_UP_STOPPED_SHORT);
MINGLE_SAME(EMingleJoinFailure::Full, MINGLE_JOIN_FAILURE_FULL);
MINGLE_SAME(EMingleJoinFailure::Unreachable, MINGLE_JOIN_FAILURE_UNREACHABLE);
MINGLE_SAME(EMingleJoinFailure::GroupRemoved, MINGLE_JOIN_FAILURE_GROUP_REMOVED);
MINGLE_SAME(EMingleJoinFailure::TooWide, MINGLE_JOIN_FAILURE_TOO_WIDE);
MINGLE_SAME(EMingleDialogueStatus::Waiting, MINGLE_DIALOGUE_STATUS_WAITING);
MINGLE_SAME(EMingleDialogueStatus::Playing, MINGLE_DIALOGUE_STATUS_PLAYING);
MINGLE_SAME(EMingleDialogueStatus::Finished, MINGLE_DIALOGUE_STATUS_FINISHED);
MINGLE_SAME(EMingleDialogueStatus::Paused, MINGLE_DIALOGUE_STATUS_PAUSED);
MINGLE_SAME(EMingleWallKind::Fence, MINGLE_WALL_KIND_FENCE);
MINGLE_SAME(EMingleWallKind::Unwalkable, MINGLE_WALL_KIND_UNWALKABLE);
MINGLE_SAME(EMingleAreaShape::Ring, MINGLE_AREA_SHAPE_RING);
MINGLE_SAME(EMingleConversationRole::Speaker, MINGLE_CONVERSATION_ROLE_SPEAKER);
MINGLE_SAME(EMingleConversationRole::Addressee, MINGLE_CONVERSATION_ROLE_ADDRESSEE);
MINGLE_SAME(EMingleConversationRole::Listener, MINGLE_CONVERSATION_ROLE_LISTENER);
MINGLE_SAME(EMingleExpressionCue::Nod, MINGLE_EXPRESSION_CUE_NOD);
MINGLE_SAME(EMingleExpressionCue::Beat, MINGLE_EXPRESSION_CUE_BEAT);
MINGLE_SAME(EMingleExpressionCue::Greeting, MINGLE_EXPRESSION_CUE_GREETING);
MINGLE_SAME(EMingleExpressionCue::Farewell, MINGLE_EXPRESSION_CUE_FAREWELL);
MINGLE_SAME(EMingleFaceShapes::Arkit, MINGLE_FACE_SHAPES_ARKIT);
MINGLE_SAME(EMingleFaceShapes::Vrm, MINGLE_FACE_SHAPES_VRM);
MINGLE_SAME(EMingleFaceShapes::MouthOpen, MINGLE_FACE_SHAPES_MOUTH_OPEN);
#undef MINGLE_SAME

MingleTraits Mingle::ToTraits(const FMingleTraits& Traits)
{
	MingleTraits Result = mingle_traits_default();
	Result.gender = static_cast<MingleGender>(Traits.Gender);
	Result.extraversion = Traits.Extraversion;
	Result.openness = Traits.Openness;
	Result.conscientiousness = Traits.Conscientiousness;
	Result.agreeableness = Traits.Agreeableness;
	Result.neuroticism = Traits.Neuroticism;
	Result.priority = Traits.Priority;
	Result.immovable = Traits.bImmovable;
	Result.speed = ToMetres(Traits.Speed);
	Result.radius = ToMetres(Traits.Radius);
	Result.height = ToMetres(Traits.Height);
	Result.mass = Traits.Mass;
	Result.tires = Traits.bTires;
	Result.max_acceleration = ToMetres(Traits.MaxAcceleration);
	Result.max_turn_rate = Traits.MaxTurnRate;
	Result.max_strafe_speed = ToMetres(Traits.MaxStrafeSpeed);
	return Result;
}

FMingleTraits Mingle::FromTraits(const MingleTraits& Traits)
{
	FMingleTraits Result;
	Result.Gender = static_cast<EMingleGender>(Traits.gender);
	Result.Extraversion = Traits.extraversion;
	Result.Openness = Traits.openness;
	Result.Conscientiousness = Traits.conscientiousness;
	Result.Agreeableness = Traits.agreeableness;
	Result.Neuroticism = Traits.neuroticism;
	Result.Priority = Traits.priority;
	Result.bImmovable = Traits.immovable != 0;
	Result.Speed = ToCentimetres(Traits.speed);
	Result.Radius = ToCentimetres(Traits.radius);
	Result.Height = ToCentimetres(Traits.height);
	Result.Mass = Traits.mass;
	Result.bTires = Traits.tires != 0;
	Result.MaxAcceleration = ToCentimetres(Traits.max_acceleration);
	Result.MaxTurnRate = Traits.max_turn_rate;
	Result.MaxStrafeSpeed = ToCentimetres(Traits.max_strafe_speed);
	return Result;
}

MingleGroupSettings Mingle::SettingsOf(const ASocialGroup& Group)
{
	MingleGroupSettings Settings = mingle_group_settings_default();
	Settings.conversation_distance = ToMetres(Group.ConversationDistance);
	Settings.gaze_distance = ToMetres(Group.GazeDistance);
	Settings.join_distance = ToMetres(Group.JoinDistance);
	Settings.still_standing_variance = ToMetres(Group.StillStandingVariance);
	Settings.to_group_threshold = Group.ToGroupThreshold;
	Settings.irregularity = Group.Irregularity;
	Settings.opens_for_users = Group.bOpensForUsers;
	Settings.small_talk = Group.bSmallTalk;
	Settings.welcomes_minglers = Group.bWelcomesMinglers;
	Settings.announces_turns = Group.bAnnouncesTurns;
	Settings.rejoin_seconds = Group.RejoinSeconds;
	Settings.gaze_at_speaker = Group.GazeAtSpeaker;
	Settings.gaze_at_listeners = Group.GazeAtListeners;
	Settings.gaze_at_user = Group.GazeAtUser;
	return Settings;
}

void Mingle::ApplySettings(const MingleGroupSettings& Settings, ASocialGroup& Group)
{
	Group.ConversationDistance = ToCentimetres(Settings.conversation_distance);
	Group.GazeDistance = ToCentimetres(Settings.gaze_distance);
	Group.JoinDistance = ToCentimetres(Settings.join_distance);
	Group.StillStandingVariance = ToCentimetres(Settings.still_standing_variance);
	Group.ToGroupThreshold = Settings.to_group_threshold;
	Group.Irregularity = Settings.irregularity;
	Group.bOpensForUsers = Settings.opens_for_users != 0;
	Group.bSmallTalk = Settings.small_talk != 0;
	Group.bWelcomesMinglers = Settings.welcomes_minglers != 0;
	Group.bAnnouncesTurns = Settings.announces_turns != 0;
	Group.RejoinSeconds = Settings.rejoin_seconds;
	Group.GazeAtSpeaker = Settings.gaze_at_speaker;
	Group.GazeAtListeners = Settings.gaze_at_listeners;
	Group.GazeAtUser = Settings.gaze_at_user;
}

MingleGoal Mingle::GoalAt(MingleGoalKind Kind, const FVector& Location, float Radius)
{
	MingleGoal Goal = mingle_goal_default();
	Goal.kind = Kind;
	Goal.point = ToPosition(Location);
	Goal.radius = ToMetres(Radius);
	return Goal;
}

MingleGoal Mingle::GoalIn(MingleGoalKind Kind, const FMingleArea& Area)
{
	const MingleVec3 Centre = ToPosition(Area.Centre);
	const double HalfX = ToMetres(Area.Extent.X);
	const double HalfY = ToMetres(Area.Extent.Y);
	MingleGoal Goal = mingle_goal_default();
	Goal.kind = Kind;
	Goal.area.shape = static_cast<MingleAreaShape>(Area.Shape);
	Goal.area.min = {Centre.x - HalfX, Centre.y - HalfY};
	Goal.area.max = {Centre.x + HalfX, Centre.y + HalfY};
	Goal.area.centre = {Centre.x, Centre.y};
	Goal.area.inner = ToMetres(Area.InnerRadius);
	Goal.area.outer = ToMetres(Area.OuterRadius);
	return Goal;
}

/** The seconds by which saves of the first release mark a line that ends with its sound. */
static constexpr float UntilSoundEnds = 3599.5f;

void Mingle::ReadDialogue(MingleWorld* World, MingleGroupId Id, ASocialGroup& Group,
	const TFunction<void(const MingleLine&, FMingleDialogueLine&)>& NamePeople)
{
	TArray<MingleLine> Lines;
	ReadList(Lines,
		[World, Id](MingleLine* Buffer, size_t Capacity, size_t* Count)
		{ return mingle_get_lines(World, Id, Buffer, sizeof(MingleLine), Capacity, Count); });
	Group.Dialogues.Reset();
	for (const MingleLine& Line : Lines)
	{
		FMingleDialogueLine Entry;
		Entry.AnimationFile = UTF8_TO_TCHAR(Line.animation);
		Entry.Audiofile = TSoftObjectPtr<USoundBase>(FSoftObjectPath(FString(UTF8_TO_TCHAR(Line.audio))));
		Entry.Gender = static_cast<EMingleGender>(Line.gender);
		Entry.Seconds = Line.seconds == UntilSoundEnds ? 0.0f : Line.seconds;
		Entry.Pause = Line.pause;
		NamePeople(Line, Entry);
		Group.Dialogues.Add(Entry);
	}
	MingleDialogueSettings Settings = mingle_dialogue_settings_default();
	mingle_get_dialogue_settings(World, Id, &Settings, sizeof(Settings));
	Group.NumberOfAgentsInConversation = static_cast<int32>(Settings.speakers);
	Group.bStartDialogue = Settings.start != 0;
	Group.bLoopDialogue = Settings.looped != 0;
	Group.bPausesWhileUserSpeaks = Settings.pauses_while_user_speaks != 0;
	Group.bPausesWhenUserLeaves = Settings.pauses_when_user_leaves != 0;
}

FMingleDialogueDef::FMingleDialogueDef(const ASocialGroup& Group)
	: Settings(mingle_dialogue_settings_default())
{
	Settings.speakers = static_cast<uint32>(FMath::Max(Group.NumberOfAgentsInConversation, 0));
	Settings.start = Group.bStartDialogue;
	Settings.looped = Group.bLoopDialogue;
	Settings.pauses_while_user_speaks = Group.bPausesWhileUserSpeaks;
	Settings.pauses_when_user_leaves = Group.bPausesWhenUserLeaves;
	for (const FMingleDialogueLine& Entry : Group.Dialogues)
	{
		MingleLine Line = mingle_line_default();
		Line.animation = Keep(Entry.AnimationFile);
		Line.audio = Keep(Entry.Audiofile.ToString());
		Line.gender = static_cast<MingleGender>(Entry.Gender);
		Line.seconds = Entry.Seconds;
		Line.pause = Entry.Pause;
		Line.ends_with_sound = !Entry.Audiofile.IsNull();
		Lines.Add(Line);
	}
}

MingleStatus FMingleDialogueDef::Check() const
{
	return mingle_check_dialogue(&Settings, Lines.GetData(), static_cast<size_t>(Lines.Num()));
}

MingleStatus FMingleDialogueDef::GiveTo(MingleWorld* World, MingleGroupId Id) const
{
	return mingle_set_dialogue(World, Id, &Settings, Lines.GetData(), static_cast<size_t>(Lines.Num()));
}

const char* FMingleDialogueDef::Keep(const FString& Text)
{
	const FTCHARToUTF8 Utf8(*Text);
	TArray<char>& Kept = Texts.AddDefaulted_GetRef();
	Kept.Append(reinterpret_cast<const char*>(Utf8.Get()), Utf8.Length());
	Kept.Add('\0');
	return Kept.GetData();
}
