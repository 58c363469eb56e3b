// Evidence: Epic's reference; public game code for making one by hand.
#pragma once

#include "Components/SceneComponent.h"
#include "Sound/SoundAttenuation.h"

class USoundBase;

class UAudioComponent : public USceneComponent
{
	STAND_IN_CLASS(UAudioComponent, USceneComponent)

	UAudioComponent() { bAutoActivate = true; }

	void Activate() override { Play(); }
	void SetSound(USoundBase* NewSound) { StandInSound = NewSound; }
	virtual void Play();
	virtual bool IsPlaying() const { return StandInAudio.SecondsLeft > 0.0; }
	virtual void Stop();

	bool bAutoDestroy = false;
	bool bStopWhenOwnerDestroyed = false;
	bool bOverrideAttenuation = false;
	TObjectPtr<USoundAttenuation> AttenuationSettings;
	FSoundAttenuationSettings AttenuationOverrides;

	USoundBase* StandInSound = nullptr;

	struct
	{
		FString Sound;
		FName Socket = NAME_None;
		double SecondsLeft;
		/** Whether something listens to the loudness. As in the engine, that counts only if it did before Play. */
		bool bEnvelopeBound;
		bool bReportsEnvelope;
	} StandInAudio = {};
};
