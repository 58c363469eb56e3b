// Evidence: Epic's reference; public game code for making one by hand, and for the native delegates.
#pragma once

#include "Components/SceneComponent.h"
#include "Sound/SoundAttenuation.h"

class UAudioComponent;
class USoundBase;
class USoundWave;

namespace StandIn
{
/** A native delegate by which a playing wave reports a number. */
struct FWaveEvent
{
	template <typename T>
	void AddUObject(T* Object, void (T::*Handler)(const UAudioComponent*, const USoundWave*, float))
	{
		StandIn.emplace_back(Object, std::bind_front(Handler, Object));
	}
	void RemoveAll(UObject* Object)
	{
		std::erase_if(StandIn, [Object](const auto& Listener) { return Listener.first.Get() == Object; });
	}

	std::vector<
		std::pair<TWeakObjectPtr<UObject>, std::function<void(const UAudioComponent*, const USoundWave*, float)>>>
		StandIn;
	/** As in the engine, it reports only if something was bound when the sound began. */
	bool bStandInReports = false;
};
}

class UAudioComponent : public USceneComponent
{
	STAND_IN_CLASS(UAudioComponent, USceneComponent)

	UAudioComponent() { bAutoActivate = true; }

	void Activate() override { Play(); }
	void SetSound(USoundBase* NewSound) { StandInSound = NewSound; }
	virtual USoundBase* GetSound() { return StandInSound; }
	virtual void Play();
	virtual bool IsPlaying() const { return StandInAudio.SecondsLeft > 0.0; }
	virtual void Stop();

	bool bAutoDestroy = false;
	bool bStopWhenOwnerDestroyed = false;
	bool bOverrideAttenuation = false;
	TObjectPtr<USoundAttenuation> AttenuationSettings;
	FSoundAttenuationSettings AttenuationOverrides;
	StandIn::FWaveEvent OnAudioSingleEnvelopeValueNative;
	StandIn::FWaveEvent OnAudioPlaybackPercentNative;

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
