// VHBodyLanguage, and the predicted trajectory.
#include "Match.h"
#include "Skeleton.h"

#include "Sound/SoundWave.h"
#include "VHBodyLanguage.h"
#include "VHFaceAnimation.h"

namespace
{
UVHBodyLanguage* BodyOf(const AActor* Actor)
{
	return Actor->FindComponentByClass<UVHBodyLanguage>();
}

using FCueCounts = std::map<EMingleExpressionCue, int32>;

void CountCues(const AActor* Actor, FCueCounts& Counts)
{
	BodyOf(Actor)->OnCue.StandIn.push_back([&Counts](EMingleExpressionCue Cue, float, AActor*) { ++Counts[Cue]; });
}
}

RUN(SmallTalkHasNodsBeatsAndMurmursOnTheServerAndOnAClient)
{
	FMatch Match;
	Match.FramesBetweenUpdates = 2;
	Match.Group->bSmallTalk = true;
	Match.Play(0.1);
	FCueCounts OnServer, OnClient;
	for (const AActor* Member : Match.Group->GetMembers())
	{
		CountCues(Member, OnServer);
		CountCues(Match.OnClient(Member), OnClient);
	}
	float Deepest = 0.0f, Widest = 0.0f;
	Match.Play(40.0,
		[&]
		{
			for (const AActor* Member : Match.Group->GetMembers())
			{
				const AVirtualHuman* Copy = Cast<AVirtualHuman>(Match.OnClient(Member));
				const FMingleExpression& Shown = Copy->BodyLanguage->Expression;
				Deepest = std::min(Deepest, Shown.Nod);
				Widest = std::max(Widest, Shown.MouthOpen);
				EXPECT_NEAR(VisorOf(Copy).Pitch, Copy->Gazing->Gaze.Head.Pitch + Shown.Nod, 0.01);
				EXPECT(Match.Server.Frames < 600 || Shown.Sway.Equals(BodyOf(Member)->Expression.Sway, 1.5));
			}
		});
	EXPECT(OnServer[EMingleExpressionCue::Nod] >= 3 && OnServer[EMingleExpressionCue::Beat] >= 15);
	EXPECT(OnClient == OnServer && Deepest < -3.0f && Widest > 0.3f);
}

RUN(TheNodeAddsNodsAndShouldersAndKeepsTheEyesOnTheirTarget)
{
	FGame Game;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	Game.BeginPlay();
	Ann->BodyLanguage->Expression.Nod = -8.0f;
	Ann->BodyLanguage->Expression.ShoulderYaw = 30.0f;
	FSkeleton Body, Face;
	Body.Evaluate(Ann);
	EXPECT_NEAR(Body.FacingOf("spine_05").Yaw, 30.0, 0.01);
	EXPECT_NEAR(Body.FacingOf("head").Yaw, 0.0, 0.01);
	EXPECT_NEAR(Body.FacingOf("head").Pitch, -8.0, 0.01);
	Face.Node.Preset = EMingleRigPreset::MetaHumanFace;
	Face.Evaluate(Ann);
	EXPECT_NEAR(Face.Output.Curve.Get("CTRL_expressions_eyeLookUpL"), 0.2f, 0.001f);
}

RUN(MembersGreetAPlayerAndMurmurToItAfterALoadToo)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	Group->bSmallTalk = true;
	const AActor* Ann = Group->AgentsInGroup[0];
	const UVHFaceAnimation* Face = NewObject<UVHFaceAnimation>(Group->AgentsInGroup[0]);
	// Nothing has turned body language on yet.
	EXPECT(Game.Mingle()->LoadSnapshot((Game.BeginPlay(), Game.Mingle()->SaveSnapshot())));
	Game.Play(8.0);

	APawn* Player = Game.Player(170.0, 0.0, 180.0)->GetPawn();
	const auto Greets = [Player](const AActor* Member)
	{
		const FMingleExpression& Expression = BodyOf(Member)->Expression;
		return Expression.Cue == EMingleExpressionCue::Greeting && Expression.CueTarget == Player;
	};
	EXPECT(Game.PlayUntil(5.0, [&] { return Group->GetMembers().ContainsByPredicate(Greets); }));
	EXPECT(Game.PlayUntil(60.0, [&] { return Face->GetMouthOpen() > 0.3f; }));
	EXPECT(BodyOf(Ann)->Expression.ConversationRole == EMingleConversationRole::Speaker);
}

RUN(BeatsFallOnThePeaksOfALinesSound)
{
	// Six seconds of a faint hum, with a loud fifth of a second in the middle of each.
	std::vector<int16> Samples(6 * USoundWave::StandInRate);
	for (size_t Index = 0; Index < Samples.size(); ++Index)
	{
		const double Time = static_cast<double>(Index) / USoundWave::StandInRate;
		const double Stress = std::max(1.0 - std::abs(Time - std::floor(Time) - 0.5) / 0.1, 0.0);
		Samples[Index] = static_cast<int16>((Index % 2 == 0 ? 1.0 : -1.0) * (100.0 + 15000.0 * Stress));
	}
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveLines(Group, 1, 6.0f);
	StandIn::AddWave(Group->Dialogues[0].Audiofile.ToString(), Samples);
	EXPECT(Game.PlayUntil(20.0, [&] { return !Game.Heard().empty(); }));
	Game.Play(1.0);
	int32 Beats = 0;
	BodyOf(Group->GetSpeaker())
		->OnCue.StandIn.push_back(
			[&](EMingleExpressionCue Cue, float, AActor*)
			{
				Beats += Cue == EMingleExpressionCue::Beat;
				EXPECT_NEAR(std::fmod(6.0 - Game.Level.Voices.at(0)->StandInAudio.SecondsLeft, 1.0), 0.56, 0.08);
			});
	Game.Play(4.5);
	EXPECT(Beats >= 4);
}

RUN(ATrajectoryForetellsTheWalkAndItsStop)
{
	FGame Game;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0, 90.0);
	FMingleTrajectory Trajectory;
	Game.BeginPlay();
	EXPECT(!Ann->SocialGroups->PredictTrajectory(Trajectory) && Trajectory.Points.IsEmpty());

	Ann->SocialGroups->MoveTo(Game.At(0.0, 1000.0));
	Game.Play(3.0);
	EXPECT(Ann->SocialGroups->PredictTrajectory(Trajectory) && Trajectory.Points.Num() == 3);
	EXPECT_NEAR(Trajectory.StopDistance, Apart(Ann, Game.At(0.0, 1000.0)), 10.0);
	Game.Play(Trajectory.Points[2].Time);
	EXPECT_NEAR(Apart(Ann, Trajectory.Points[2].Location), 0.0, 20.0);
	EXPECT_NEAR(Trajectory.Points[2].Yaw, 90.0, 5.0);

	Ann->SocialGroups->ExitAt(Game.At(0.0, 5000.0));
	Game.Play(0.5);
	EXPECT(Ann->SocialGroups->PredictTrajectory(Trajectory) && Trajectory.StopDistance == -1.0f);
}
