// A dedicated server with a trio, and a client.
#pragma once

#include "Harness.h"

struct FMatch
{
	void Play(double Seconds, const std::function<void()>& AfterEachUpdate = nullptr)
	{
		Server.Play(Seconds,
			[&]
			{
				const bool bUpdate = Server.Frames % FramesBetweenUpdates == 0;
				if (bUpdate)
				{
					StandIn::Replicate(
						Server.World, Client.World, [this](AActor* Actor) { return Actor != Irrelevant; });
				}
				if (!Heard && OnClient(Group))
				{
					Heard = std::make_unique<FDiary>(OnClient(Group));
				}
				StandIn::Tick(Client.World, Frame);
				if (bUpdate && AfterEachUpdate)
				{
					AfterEachUpdate();
				}
			});
	}

	void PlayToFirstLine()
	{
		for (int32 Step = 0; Step < 150 && Client.Heard().empty(); ++Step)
		{
			Play(0.1);
		}
		EXPECT(!Client.Heard().empty());
	}

	template <typename T>
	T* OnClient(const T* Actor) const
	{
		return Cast<T>(StandIn::ProxyOf(Client.World, Actor));
	}

	std::unique_ptr<FDiary> Heard;
	FGame Server{NM_DedicatedServer};
	FGame Client{NM_Client};
	ASocialGroup* Group = Server.Trio();
	const AActor* Irrelevant = nullptr;
	int32 FramesBetweenUpdates = 4;
};
