// VHFaceAnimation: lips from a file, from a sound's visemes and from its loudness.
#include "Match.h"
#include "Skeleton.h"

#include "Sound/SoundWave.h"
#include "VHFaceAnimation.h"

namespace
{
/** Two seconds, with an open "ah" from 0.5 to 1 s and silence round it. */
std::vector<int16> SpokenAh()
{
	std::vector<int16> Samples(2 * USoundWave::StandInRate);
	for (size_t Index = Samples.size() / 4; Index < Samples.size() / 2; ++Index)
	{
		const double Time = static_cast<double>(Index) / USoundWave::StandInRate;
		double Sum = 0.0;
		for (double Pitch = 120.0; Pitch < 3500.0; Pitch += 120.0)
		{
			const auto Formant = [Pitch](double Centre)
			{ return 1.0 / (1.0 + std::pow((Pitch - Centre) / 110.0, 2.0)); };
			Sum +=
				(Formant(750.0) + 0.7 * Formant(1200.0) + 0.2 * Formant(2500.0)) * std::sin(2.0 * M_PI * Pitch * Time);
		}
		Samples[Index] = static_cast<int16>(2500.0 * Sum);
	}
	return Samples;
}

/** Mingle's own CSV, in which the jaw opens by half of the time in seconds. */
const char* const RisingJaw = "t,JawOpen\n0,0\n2,1\n";

UVHFaceAnimation* FaceOf(const AActor* Actor)
{
	return Actor->FindComponentByClass<UVHFaceAnimation>();
}

/** Gives each member a face, and the group so many lines of the "ah", with this Animation File. */
void GiveFaces(ASocialGroup* Group, int32 Count, const TCHAR* AnimationFile)
{
	for (AActor* Member : Group->AgentsInGroup)
	{
		NewObject<UVHFaceAnimation>(Member);
	}
	GiveLines(Group, Count, 2.0f);
	const std::vector<int16> Samples = SpokenAh();
	for (FMingleDialogueLine& Line : Group->Dialogues)
	{
		Line.AnimationFile = AnimationFile;
		StandIn::AddWave(Line.Audiofile.ToString(), Samples);
	}
}

/** Plays the dialogue, and calls back on each frame of a sound with its speaker and the seconds that have been heard.
 */
void WatchLines(FGame& Game, const ASocialGroup* Group, const std::function<void(AActor*, double)>& Look)
{
	int32 Looks = 0;
	EXPECT(Game.PlayUntil(40.0,
		[&]
		{
			for (const TWeakObjectPtr<UAudioComponent>& Voice : Game.Level.Voices)
			{
				if (Voice.IsValid() && Voice->GetOwner() == Group->GetSpeaker())
				{
					Look(Voice->GetOwner(), Voice->StandInSound->StandInSeconds - Voice->StandInAudio.SecondsLeft);
					++Looks;
				}
			}
			return Group->GetDialogueStatus() == EMingleDialogueStatus::Finished;
		}));
	EXPECT(Looks > 100);
}

void ExpectMouthFollowsAh(FGame& Game, const ASocialGroup* Group, EMingleFaceDriver Source)
{
	float Widest = 0.0f;
	WatchLines(Game, Group,
		[&](const AActor* Speaker, double Heard)
		{
			const float Open = FaceOf(Speaker)->GetMouthOpen();
			Widest = std::max(Widest, Open);
			EXPECT(Heard < 0.1 || FaceOf(Speaker)->GetDriver() == Source);
			EXPECT(Heard < 0.1 || (Heard > 0.35 && Heard < 1.25) || Open < 0.1f);
		});
	EXPECT(Widest > 0.4f);
}

void ExpectJawRisesWithSound(FGame& Game, const ASocialGroup* Group)
{
	FSkeleton Face;
	Face.Node.Preset = EMingleRigPreset::MetaHumanFace;
	std::map<const AActor*, FSkeleton> Faces;
	WatchLines(Game, Group,
		[&](AActor* Speaker, double Heard)
		{
			// A third of the frames are enough, and the stand-in's curves are slow.
			if (Heard > 0.1 && Game.Frames % 3 == 0)
			{
				FSkeleton& Mesh = Faces.try_emplace(Speaker, Face).first->second;
				Mesh.Output.Curve.StandIn.clear();
				Mesh.Evaluate(Speaker);
				EXPECT_NEAR(Mesh.Output.Curve.Get("CTRL_expressions_jawOpen"), Heard / 2.0, 0.005);
			}
		});
}
}

RUN(AddingDialogueEndsWithLipsThatMoveInStepWithTheSound)
{
	StandIn::Process().Files[TEXT("/Project/Content/Faces/Line.csv")] = RisingJaw;
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveFaces(Group, 5, TEXT("Faces/Line.csv"));
	Group->NumberOfAgentsInConversation = 3;
	const FDiary Diary(Group);
	Game.Play(Frame * 2.0);
	EXPECT(StandIn::Process().FilesRead == 1);

	ExpectJawRisesWithSound(Game, Group);
	EXPECT_TEXT(Diary.Lines, "0( 0) 1( 1) 2( 2) 3( 3) 4( 4) end");
	Game.Play(0.5);
	for (const AActor* Member : Group->GetMembers())
	{
		EXPECT(FaceOf(Member)->GetMouthOpen() == 0.0f && FaceOf(Member)->GetDriver() == EMingleFaceDriver::Murmur);
	}
	EXPECT(StandIn::Process().FilesRead == 1);
}

RUN(APackagedGamePlaysTheFileThatWasCooked)
{
	StandIn::Process().Files[TEXT("/Captures/Line.csv")] = RisingJaw;
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveFaces(Group, 1, TEXT("/Captures/Line.csv"));
	StandIn::Package(Game.World);
	ExpectJawRisesWithSound(Game, Group);
}

RUN(ALineWithoutAFileHasTheVisemesOfItsSoundInTheEditorAndOnceCooked)
{
	for (const bool bPackaged : {false, true})
	{
		FGame Game;
		ASocialGroup* Group = Game.Trio();
		GiveFaces(Group, 1, TEXT(""));
		if (bPackaged)
		{
			StandIn::Package(Game.World);
		}
		ExpectMouthFollowsAh(Game, Group, EMingleFaceDriver::Clip);
	}
}

RUN(ALineThatWasNotCookedFollowsItsLoudness)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	StandIn::Package(Game.World);
	GiveFaces(Group, 1, TEXT(""));
	ExpectMouthFollowsAh(Game, Group, EMingleFaceDriver::Loudness);
}

RUN(AFileThatIsMissingOrDamagedIsNamedOnceAndTheMouthStillMoves)
{
	StandIn::Process().Files[TEXT("/Project/Content/Damaged.csv")] = "t,JawOpen\n0,0\n1,wide\n";
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveFaces(Group, 3, TEXT("Missing.csv"));
	Group->Dialogues[1].AnimationFile = TEXT("Damaged.csv");
	ExpectMouthFollowsAh(Game, Group, EMingleFaceDriver::Loudness);
	EXPECT_LOGGED("Group: the Animation File Missing.csv cannot be read");
	EXPECT_LOGGED("Group: the Animation File Damaged.csv cannot be played: line 3");
}

RUN(AnInterruptedFaceComesToRestWithoutAJump)
{
	StandIn::Process().Files[TEXT("/Project/Content/Line.csv")] = RisingJaw;
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveFaces(Group, 1, TEXT("Line.csv"));
	EXPECT(Game.PlayUntil(20.0, [&] { return Group->GetSpeaker() != nullptr; }));
	const UVHFaceAnimation* Face = FaceOf(Group->GetSpeaker());
	Game.Play(1.2);
	float Before = Face->GetMouthOpen();
	EXPECT(Before > 0.5f);
	Group->StopDialogue();
	Game.Play(0.3, [&] { EXPECT_NEAR(std::exchange(Before, Face->GetMouthOpen()), Face->GetMouthOpen(), 0.25f); });
	EXPECT(Before == 0.0f);
}

RUN(AClientPlaysTheFaceAndADedicatedServerReadsNoFile)
{
	StandIn::Process().Files[TEXT("/Project/Content/Line.csv")] = RisingJaw;
	FMatch Match;
	GiveFaces(Match.Group, 1, TEXT("Line.csv"));
	Match.Play(0.1);
	for (const AActor* Member : Match.Group->AgentsInGroup)
	{
		NewObject<UVHFaceAnimation>(Match.OnClient(Member));
	}
	Match.PlayToFirstLine();
	Match.Play(1.0);
	EXPECT(FaceOf(Match.OnClient(Match.Group->GetSpeaker()))->GetMouthOpen() > 0.5f);
	EXPECT(StandIn::Process().FilesRead == 1);
}

RUN(AGamePlaysItsOwnFileOnAnyRig)
{
	StandIn::Process().Files[TEXT("/Project/Content/Oh.tsv")] = "0.0\tE\n1.0\tX\n";
	FGame Game;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	UVHFaceAnimation* Face = NewObject<UVHFaceAnimation>(Ann);
	Game.Play(Frame);
	Face->PlayAnimation(TEXT("Oh.tsv"), nullptr);
	Game.Play(0.5);

	FSkeleton Toon;
	Toon.Node.Preset = EMingleRigPreset::Custom;
	Toon.Node.CustomRig.FaceShapes = EMingleFaceShapes::Visemes;
	Toon.Node.CustomRig.Curves = {
		{"Round", EMingleFaceSignal::Shape, 0.5f, "oh"}, {"Jaw", EMingleFaceSignal::Shape, 1.0f, "JawOpen"}};
	Toon.Output.Curve.Set("Round", 0.25f);
	Toon.Evaluate(Ann);
	EXPECT_NEAR(Toon.Output.Curve.Get("Round"), 0.75f, 0.001f);
	EXPECT_LOGGED("curve Jaw follows the shape JawOpen, which its Face Shapes lack");

	FSkeleton Arkit;
	Arkit.Node.Preset = EMingleRigPreset::ArkitFace;
	Ann->Gazing->Gaze.Eyes = {0.0, -20.0, 0.0};
	Arkit.Evaluate(Ann);
	const auto& Curves = Arkit.Output.Curve;
	EXPECT(Curves.Get("MouthFunnel") > 0.1f && Curves.Get("EyeLookInLeft") == 0.0f);
	EXPECT(Curves.Get("EyeLookOutLeft") == 0.5f && Curves.Get("EyeLookInRight") == 0.5f);
}
