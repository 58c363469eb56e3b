// How a line's sound is played.
#include "Harness.h"

#include "Sound/SoundBase.h"

namespace
{
/** Plays a trio's dialogue, and calls back as each line's sound is handed over. */
void PlayDialogue(FGame& Game, ASocialGroup* Group, const std::function<void(UAudioComponent*)>& OnStarted)
{
	for (const AActor* Member : Group->AgentsInGroup)
	{
		Member->FindComponentByClass<UVHSpeech>()->OnSpeechStarted.StandIn.push_back(
			[OnStarted](const FString&, UAudioComponent* Audio) { OnStarted(Audio); });
	}
	EXPECT(Game.PlayUntil(20.0, [&] { return Group->GetDialogueStatus() == EMingleDialogueStatus::Finished; }));
}
}

RUN(ALipSyncThatBindsOnSpeechStartedHearsTheLoudness)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveLines(Group, 1, 1.0f);
	PlayDialogue(Game, Group, [](UAudioComponent* Audio) { Audio->StandInAudio.bEnvelopeBound = true; });
	EXPECT(Game.Level.Voices.size() == 1 && Game.Level.Voices[0].IsValid() &&
		Game.Level.Voices[0]->StandInAudio.bReportsEnvelope);
}

RUN(LinesArePrimedAndHeardToTheirEnds)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveLines(Group, 3, 1.0f);
	std::vector<bool> Primed;
	PlayDialogue(Game, Group, [&](UAudioComponent* Audio) { Primed.push_back(Audio->StandInSound->bStandInPrimed); });
	Game.Play(0.5);
	EXPECT(Game.Level.SoundsCutOff == 0 && Game.Heard().empty() && Primed.at(1) && Primed.at(2));
}

RUN(AVoiceFadesWithDistanceUnlessItsSoundSaysHow)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveLines(Group, 2, 1.0f);
	const FSoundAttenuationSettings Own;
	std::vector<bool> BuiltIn;
	PlayDialogue(Game, Group,
		[&](UAudioComponent* Audio)
		{
			BuiltIn.push_back(Audio->bOverrideAttenuation);
			Group->Dialogues[1].Audiofile.Get()->StandInAttenuation = &Own;
		});
	EXPECT(BuiltIn == std::vector{true, false});
}
